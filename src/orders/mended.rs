//! A refused list as Herald would mend it. It is shown, and never played unconfirmed.

/// Both lists. One that was not given is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mended {
    pub orders: Option<Vec<Mend>>,
    pub standing: Option<Vec<Mend>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mend {
    /// Empty if the line is to be left out.
    pub text: String,
    /// What was typed, if this line is not that.
    pub was: Option<String>,
}

impl Mended {
    /// The lines to show, under their headings, with each change marked.
    pub fn marked(&self) -> Vec<(&'static str, Vec<String>)> {
        let mark = |Mend { text, was }: &Mend| match was {
            Some(was) if text.is_empty() => format!("LEFT OUT: {was}"),
            Some(was) if was == text => format!("MOVED HERE: {text}"),
            Some(was) => format!("CHANGED: {text} (you wrote: {was})"),
            None => text.clone(),
        };
        let lists = [("Orders", &self.orders), ("Standing orders", &self.standing)];
        let given = lists.into_iter().filter_map(|(title, list)| Some((title, list.as_ref()?)));
        given.map(|(title, list)| (title, list.iter().map(mark).collect())).collect()
    }

    /// The orders and the standing orders, as they would be typed.
    pub fn sentences(&self) -> [Option<Vec<String>>; 2] {
        let texts = |list: &Vec<Mend>| {
            list.iter().map(|mend| mend.text.clone()).filter(|text| !text.is_empty()).collect()
        };
        [&self.orders, &self.standing].map(|list| list.as_ref().map(texts))
    }
}
