//! The pass that finds the line of every value, and refuses whatever could make a small file
//! costly to read or give it two meanings.

use foldhash::HashMap;
use granit_parser::{ErrorKind, Event, Parser, ScalarStyle, StrInput};

use super::YamlError;

const MAX_DEPTH: usize = 32;
/// Keys count too. Each costs far more to hold than the two bytes that can write it.
const MAX_VALUES: usize = 250_000;

/// A value whose scalars are still text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// Where the value begins or, if it has a key, where that is.
    pub line: usize,
    pub content: Content,
    /// Whether it is a scalar without quotes, and so may be a number or a truth value.
    pub(super) is_bare: bool,
    /// The same of its key, if it has one.
    pub(super) has_bare_key: bool,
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
    let mut events = Events { parser: Parser::new_from_str(text), values: 0 };
    let document = events.node(0)?.unwrap_or(Node::new(1, Content::Null, true));
    match events.node(0)? {
        None => Ok(document),
        Some(second) => Err(YamlError::at(second.line, "a second document begins; keep only one")),
    }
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
    fn new(line: usize, content: Content, is_bare: bool) -> Self {
        Self { line, content, is_bare, has_bare_key: false }
    }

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
}

impl Events<'_> {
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
                Event::Scalar { value, .. } => scalar(value.into(), is_bare),
                Event::SequenceStart { .. } => self.list(depth + 1)?,
                Event::MappingStart { .. } => self.map(depth + 1)?,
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
            return Ok(Some(Node::new(line, content, is_bare)));
        }
        Ok(None)
    }

    fn list(&mut self, depth: usize) -> Result<Content, YamlError> {
        let items = std::iter::from_fn(|| self.node(depth).transpose());
        items.collect::<Result<_, _>>().map(Content::List)
    }

    fn map(&mut self, depth: usize) -> Result<Content, YamlError> {
        let (mut entries, mut seen) = (Vec::new(), HashMap::default());
        while let Some(Node { line, content, is_bare: has_bare_key, .. }) = self.node(depth)? {
            let Content::Text(key) = content else {
                return Err(YamlError::at(line, "a key must be text; put it in quotes"));
            };
            if let Some(first) = seen.insert(key.clone(), line) {
                let cause = format!("`{key}` was already given on line {first}; keep only one");
                return Err(YamlError::at(line, cause));
            }
            let value = self.node(depth)?.unwrap_or(Node::new(line, Content::Null, true));
            entries.push((key, Node { line, has_bare_key, ..value }));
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
