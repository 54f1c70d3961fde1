//! Messages that name options as data, so that each front end can word them for its own users.

use std::fmt;

use serde::Serialize;

use crate::word::printable;

/// An option that a message names, with the value to give it, if there is one. It prints as a flag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Remedy {
    /// The option's name, such as `"time-limit"`.
    pub option: &'static str,
    /// The value, as text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

/// How a front end writes an option: as `--rule edit1`, say, or as `rule="edit1"`.
pub type Wording = fn(&Remedy) -> String;

/// Names an option in a [`message!`].
pub(crate) fn option(option: &'static str) -> Remedy {
    Remedy { option, value: None }
}

impl Remedy {
    /// The option with this value.
    pub(crate) fn set_to(self, value: impl ToString) -> Self {
        Self { value: Some(value.to_string()), ..self }
    }
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.value {
            Some(value) => write!(f, "--{} {value}", self.option),
            None => write!(f, "--{}", self.option),
        }
    }
}

/// A sentence for people: a cause, and perhaps advice. It prints with its options as flags.
///
/// ```
/// # use changeling::{Index, Rule};
/// let message = Index::english(Rule::CHANGE1)?.ladder("cat", "lion").unwrap_err().message();
/// assert_eq!(message.cause(), r#""cat" and "lion" differ in length"#);
/// let in_a_menu = message.worded(|remedy| format!("the {} menu", remedy.option));
/// assert!(in_a_menu.ends_with("; the rule menu lets the length change"));
/// # Ok::<(), changeling::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Text(String),
    Option(Remedy),
    /// The cause ends here, and the advice begins.
    Advice,
}

/// Joins text, options and other messages. A semicolon parts the cause from the advice, as it does in print:
/// `message!["the ends differ in length"; option("rule").set_to("edit1"), " lets the length change"]`.
macro_rules! message {
    ($($cause:expr),+ $(,)? $(; $($advice:expr),+ $(,)?)?) => {
        $crate::message::Message::default() $(.then($cause))+ $(.advise() $(.then($advice))+)?
    };
}
pub(crate) use message;

impl Message {
    pub(crate) fn then(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    pub(crate) fn advise(mut self) -> Self {
        self.0.push(Part::Advice);
        self
    }

    /// The messages one after another, with a separator between them.
    pub(crate) fn join(messages: impl IntoIterator<Item: Into<Self>>, separator: &str) -> Self {
        let mut messages = messages.into_iter().map(Into::into);
        let first: Self = messages.next().unwrap_or_default();
        messages.fold(first, |joined, next| joined.then(separator).then(next))
    }

    /// The whole message, safe to print on a terminal.
    pub fn worded(&self, wording: Wording) -> String {
        render(&self.0, wording)
    }

    /// What is wrong, without the advice: for a front end that offers the [remedies](Self::remedies) as controls.
    pub fn cause(&self) -> String {
        let end = self.0.iter().position(|part| *part == Part::Advice).unwrap_or(self.0.len());
        render(&self.0[..end], |remedy| remedy.option.replace('-', " "))
    }

    /// The options that the advice names, in order.
    pub fn remedies(&self) -> impl Iterator<Item = &Remedy> {
        let advice = self.0.iter().skip_while(|part| **part != Part::Advice);
        advice.filter_map(|part| if let Part::Option(remedy) = part { Some(remedy) } else { None })
    }
}

fn render(parts: &[Part], wording: Wording) -> String {
    let mut text = String::new();
    for part in parts {
        match part {
            Part::Text(piece) => text += piece,
            Part::Option(remedy) => text += &wording(remedy),
            Part::Advice => text += "; ",
        }
    }
    printable(&text).into_owned()
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Remedy::to_string))
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(vec![Part::Text(text)])
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Remedy> for Message {
    fn from(remedy: Remedy) -> Self {
        Self(vec![Part::Option(remedy)])
    }
}

/// `1 step`, `2 steps`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
