//! The pass that finds the line of every value, and refuses whatever could make a small file
//! costly to read or give it two meanings.

use foldhash::HashMap;
use granit_parser::{ErrorKind, Event, Parser, ScalarStyle, StrInput, StructureStyle};

use super::YamlError;

const MAX_DEPTH: usize = 32;
/// Keys count too. Each costs far more to hold than the two bytes that can write it.
const MAX_VALUES: usize = 250_000;

pub(super) const KEY_IS_TEXT: &str = "a key must be text; put it in quotes";

/// A value whose scalars are still text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// Where the value begins or, if it has a key, where that is.
    pub line: usize,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Null,
    Text(String),
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}

/// The shape of a document that has no anchors, aliases, tags, repeated keys or deep nesting.
pub fn outline(text: &str) -> Result<Node, YamlError> {
    Events::new(text).document()
}

/// Refuses what [`outline`] does, and whatever serde_yaml would take apart differently. Its scanner
/// follows YAML 1.1, so it could find brackets or aliases where this one sees only text.
pub(super) fn guard(text: &str) -> Result<(), YamlError> {
    let breaks = ['\u{85}', '\u{2028}', '\u{2029}', '\u{feff}'].into_iter();
    if let Some((above, odd)) = breaks.filter_map(|it| Some((text.split_once(it)?.0, it))).min() {
        let cause = format!("there is an invisible character, U+{:04X}; delete it", u32::from(odd));
        return Err(YamlError::at(above.split('\n').count(), cause));
    }
    let mut events = Events::new(text);
    events.document()?;
    let cause = "inside brackets, text that begins with ? or : must be in quotes";
    events.ambiguous_line.map_or(Ok(()), |line| Err(YamlError::at(line, cause)))
}

/// The line of a path such as `special[2].effect`, or of the longest part of it that exists.
pub fn locate(text: &str, path: &str) -> Option<usize> {
    let document = outline(text.trim_start_matches('\u{feff}')).ok()?;
    let (mut node, mut line) = (&document, None);
    for step in path.split(['.', '[', ']']).filter(|step| !step.is_empty()) {
        let Some(child) = node.child(step) else { break };
        (node, line) = (child, Some(child.line));
    }
    line
}

impl Node {
    fn child(&self, step: &str) -> Option<&Self> {
        match &self.content {
            Content::List(items) => items.get(step.parse::<usize>().ok()?),
            Content::Map(entries) => entries.iter().find(|(key, _)| key == step).map(|(_, v)| v),
            Content::Null | Content::Text(_) => None,
        }
    }
}

struct Events<'a> {
    parser: Parser<'a, StrInput<'a>>,
    values: usize,
    /// How many brackets are open.
    brackets: usize,
    /// The first with a bare scalar in brackets that begins like a key or a value.
    ambiguous_line: Option<usize>,
}

impl<'a> Events<'a> {
    fn new(text: &'a str) -> Self {
        Self { parser: Parser::new_from_str(text), values: 0, brackets: 0, ambiguous_line: None }
    }

    fn document(&mut self) -> Result<Node, YamlError> {
        let document = self.node(0)?.unwrap_or(Node { line: 1, content: Content::Null });
        match self.node(0)? {
            None => Ok(document),
            Some(next) => Err(YamlError::at(next.line, "a second document begins; keep only one")),
        }
    }

    /// The next value, or `None` at the end of a list, a map or the text.
    fn node(&mut self, depth: usize) -> Result<Option<Node>, YamlError> {
        while let Some(parsed) = self.parser.next_event() {
            let (event, span) = parsed.map_err(|error| {
                // The parser reads ahead, and so can meet its own limit before we meet ours.
                let cause = match error.kind() {
                    ErrorKind::RecursionLimitExceeded => too_deep(),
                    _ => format!("this is not YAML: {}", error.info()),
                };
                YamlError::at(error.marker().line(), cause)
            })?;
            let line = span.start.line();
            if let Some(cause) = objection(&event, depth) {
                return Err(YamlError::at(line, cause));
            }
            let is_bare = matches!(event, Event::Scalar { style: ScalarStyle::Plain { .. }, .. });
            let content = match event {
                Event::Scalar { value, .. } => {
                    if is_bare && self.brackets > 0 && value.starts_with(['?', ':']) {
                        self.ambiguous_line.get_or_insert(line);
                    }
                    scalar(value.into(), is_bare)
                }
                Event::SequenceStart { style, .. } => {
                    self.within(style, |it| it.list(depth + 1))?
                }
                Event::MappingStart { style, .. } => self.within(style, |it| it.map(depth + 1))?,
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => break,
                _ => continue,
            };
            self.values += 1;
            if self.values > MAX_VALUES {
                return Err(YamlError::at(
                    line,
                    format!("there are more than {MAX_VALUES} values"),
                ));
            }
            return Ok(Some(Node { line, content }));
        }
        Ok(None)
    }

    fn within<T>(&mut self, style: StructureStyle, read: impl FnOnce(&mut Self) -> T) -> T {
        let brackets = usize::from(matches!(style, StructureStyle::Flow));
        self.brackets += brackets;
        let content = read(self);
        self.brackets -= brackets;
        content
    }

    fn list(&mut self, depth: usize) -> Result<Content, YamlError> {
        let items = std::iter::from_fn(|| self.node(depth).transpose());
        items.collect::<Result<_, _>>().map(Content::List)
    }

    fn map(&mut self, depth: usize) -> Result<Content, YamlError> {
        let (mut entries, mut seen) = (Vec::new(), HashMap::default());
        while let Some(Node { line, content }) = self.node(depth)? {
            let Content::Text(key) = content else {
                return Err(YamlError::at(line, KEY_IS_TEXT));
            };
            if let Some(first) = seen.insert(key.clone(), line) {
                let cause = format!("`{key}` was already given on line {first}; keep only one");
                return Err(YamlError::at(line, cause));
            }
            let content = self.node(depth)?.map_or(Content::Null, |value| value.content);
            entries.push((key, Node { line, content }));
        }
        Ok(Content::Map(entries))
    }
}

fn objection(event: &Event<'_>, depth: usize) -> Option<String> {
    let opens = matches!(event, Event::SequenceStart { .. } | Event::MappingStart { .. });
    if matches!(event, Event::Anchor { .. } | Event::Alias { .. }) || event.anchor_id().is_some() {
        Some("anchors (&) and aliases (*) are not allowed; write the value out in full".into())
    } else if event.tag().is_some() {
        Some("tags (!) are not allowed; remove the tag, or put the text in quotes".into())
    } else if opens && depth >= MAX_DEPTH {
        Some(too_deep())
    } else {
        None
    }
}

fn too_deep() -> String {
    format!("lists and maps are nested more than {MAX_DEPTH} deep")
}

fn scalar(text: String, is_bare: bool) -> Content {
    match text.as_str() {
        "" | "~" | "null" | "Null" | "NULL" if is_bare => Content::Null,
        _ => Content::Text(text),
    }
}
