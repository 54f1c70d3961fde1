//! Messages as data: a code, named arguments, and an English template that is rendered from them.
//!
//! Programs and translations use the code and the arguments. No logic reads the English.
//!
//! | In a template | Renders as |
//! |---|---|
//! | `{word}` | The argument of that name |
//! | `{steps:step}` | A number and a noun: `1 step`, `2 steps` |
//! | `{--all}`, `{--rule edit1}` | An option, as the front end writes it |
//! | `; ` | Itself. The first one ends the cause and begins the advice |

use std::borrow::Cow;
use std::fmt;

use serde::{Serialize, Serializer};

use crate::util::printable::printable;

const ADVICE_SEPARATOR: &str = "; ";

/// An option that a message names, with the value to give it, if there is one. It prints as a flag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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

/// An option as an argument, for when its name or value is not known until run time.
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

/// An error, a warning or a remark to a player: a code with arguments. It prints in English, with options as flags.
///
/// As JSON, it is `{"code":…,"args":{…},"message":…}`.
///
/// ```
/// # use changeling::{Index, Rule};
/// let message = Index::english(Rule::CHANGE1)?.ladder("cat", "lion").unwrap_err().message();
/// assert_eq!(message.code(), "different-lengths");
/// assert_eq!(message.cause(), r#""cat" and "lion" differ in length"#);
/// let in_a_menu = message.worded(|remedy| format!("the {} menu", remedy.option));
/// assert!(in_a_menu.ends_with("; the rule menu lets the length change"));
/// # Ok::<(), changeling::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "MessageObject"))]
pub struct Message(Box<Content>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Content {
    code: &'static str,
    /// The file, line or option that the message is about, the outermost first.
    locations: Vec<Argument>,
    phrase: Phrase,
    advice: Option<Phrase>,
}

/// A template with its arguments. By itself it has no code, and can only be part of a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub template: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Text(String),
    Number(u64),
    Option(Remedy),
    Phrase(Phrase),
    Message(Message),
    /// Items, and the text between each two.
    List(Vec<Argument>, &'static str),
}

/// Makes a [`Phrase`]: `phrase!("a wider range of {--steps}")`, or `phrase!("line {line}", line = number + 1)`.
/// A placeholder that has no argument fails to compile.
macro_rules! phrase {
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const { assert!($crate::error::message::has_arguments($template, &[$(stringify!($name)),*])) };
        $crate::error::message::Phrase {
            template: $template,
            arguments: vec![$((stringify!($name), $crate::error::message::phrase!(@value $name $($value)?))),*],
        }
    }};
    (@value $name:ident) => { $crate::error::message::ToArgument::to_argument(&$name) };
    (@value $name:ident $value:expr) => { $crate::error::message::ToArgument::to_argument(&$value) };
}
pub(crate) use phrase;

/// Makes a [`Message`]: `message!("no-clue", "\"{word}\" has no clue; give it one in {--clues-file}", word)`.
macro_rules! message {
    ($code:literal, $($phrase:tt)+) => {
        $crate::error::message::Message::new($code, $crate::error::message::phrase!($($phrase)+))
    };
}
pub(crate) use message;

/// Whether each placeholder of a template is an option or one of these names.
pub(crate) const fn has_arguments(template: &str, names: &[&str]) -> bool {
    let mut rest = template.as_bytes();
    while let [first, later @ ..] = rest {
        rest = later;
        if *first != b'{' || matches!(later, [b'-', b'-', ..]) {
            continue;
        }
        let mut unchecked = names;
        loop {
            let [name, others @ ..] = unchecked else { return false };
            if starts_with_placeholder(later, name.as_bytes()) {
                break;
            }
            unchecked = others;
        }
    }
    true
}

const fn starts_with_placeholder(text: &[u8], name: &[u8]) -> bool {
    match (text, name) {
        ([b'}' | b':', ..], []) => true,
        ([a, text @ ..], [b, name @ ..]) => *a == *b && starts_with_placeholder(text, name),
        _ => false,
    }
}

/// A value that can fill a placeholder.
pub(crate) trait ToArgument {
    fn to_argument(&self) -> Argument;
}

macro_rules! arguments {
    ($($($type:ty),+ => |$value:ident| $argument:expr;)+) => {
        $($(impl ToArgument for $type {
            fn to_argument(&self) -> Argument {
                let $value = self;
                $argument
            }
        })+)+
    };
}

arguments! {
    str, String, Cow<'_, str>, char, f64 => |text| Argument::Text(text.to_string());
    u32 => |number| Argument::Number((*number).into());
    u64 => |number| Argument::Number(*number);
    usize => |number| Argument::Number(*number as u64);
    Remedy => |remedy| Argument::Option(remedy.clone());
    Phrase => |phrase| Argument::Phrase(phrase.clone());
    Message => |message| Argument::Message(message.clone());
    Argument => |argument| argument.clone();
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        (**self).to_argument()
    }
}

/// Several items as one argument, with a separator such as `", or "`.
pub(crate) fn listed(items: impl IntoIterator<Item: ToArgument>, separator: &'static str) -> Argument {
    Argument::List(items.into_iter().map(|item| item.to_argument()).collect(), separator)
}

/// A piece of a rendered message.
enum Part<'a> {
    Text(Cow<'a, str>),
    Option(Remedy),
    AdviceSeparator,
}

impl Phrase {
    fn expand<'a>(&'a self, parts: &mut Vec<Part<'a>>) {
        let mut rest = self.template;
        while let Some((text, (placeholder, later))) =
            rest.split_once('{').and_then(|(text, later)| Some((text, later.split_once('}')?)))
        {
            push_template_text(text, parts);
            if let Some(flag) = placeholder.strip_prefix("--") {
                let remedy =
                    flag.split_once(' ').map_or(option(flag), |(name, value)| option(name).set_to(value));
                parts.push(Part::Option(remedy));
            } else {
                let (name, noun) = placeholder.split_once(':').unwrap_or((placeholder, ""));
                match self.arguments.iter().find(|(given, _)| *given == name) {
                    Some(&(_, Argument::Number(count))) if !noun.is_empty() => {
                        parts.push(Part::Text(counted(count as usize, noun).into()));
                    }
                    Some((_, argument)) => argument.expand(parts),
                    None => unreachable!("phrase! checks the names"),
                }
            }
            rest = later;
        }
        push_template_text(rest, parts);
    }
}

fn push_template_text(text: &'static str, parts: &mut Vec<Part<'_>>) {
    for (number, piece) in text.split(ADVICE_SEPARATOR).enumerate() {
        parts.extend((number > 0).then_some(Part::AdviceSeparator));
        parts.push(Part::Text(piece.into()));
    }
}

impl Argument {
    fn expand<'a>(&'a self, parts: &mut Vec<Part<'a>>) {
        match self {
            Self::Text(text) => parts.push(Part::Text(text.into())),
            Self::Number(number) => parts.push(Part::Text(number.to_string().into())),
            Self::Option(remedy) => parts.push(Part::Option(remedy.clone())),
            Self::Phrase(phrase) => phrase.expand(parts),
            Self::Message(message) => parts.extend(message.parts()),
            Self::List(items, separator) => {
                for (number, item) in items.iter().enumerate() {
                    parts.extend((number > 0).then_some(Part::Text(Cow::Borrowed(separator))));
                    item.expand(parts);
                }
            }
        }
    }
}

impl Message {
    pub(crate) fn new(code: &'static str, phrase: Phrase) -> Self {
        Self(Box::new(Content { code, locations: Vec::new(), phrase, advice: None }))
    }

    /// The same message about a file, a line or an option, which is printed before it with a colon.
    pub(crate) fn at(mut self, location: impl ToArgument) -> Self {
        self.0.locations.insert(0, location.to_argument());
        self
    }

    /// The same message, followed by advice.
    pub(crate) fn with_advice(mut self, advice: Phrase) -> Self {
        self.0.advice = Some(advice);
        self
    }

    /// What kind of message this is, such as `"different-lengths"`. It says more than [`reason`](crate::Error::reason).
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// The arguments, as a JSON object.
    pub(crate) fn arguments(&self) -> Arguments {
        Arguments(self.0.phrase.arguments.clone())
    }

    /// The whole message in English, safe to print on a terminal.
    pub fn worded(&self, wording: Wording) -> String {
        render(self.parts(), wording)
    }

    /// What is wrong, without the advice: for a front end that offers the [remedies](Self::remedies) as controls.
    pub fn cause(&self) -> String {
        let cause = self.parts().into_iter().take_while(|part| !matches!(part, Part::AdviceSeparator));
        render(cause, |remedy| remedy.option.replace('-', " "))
    }

    /// The options that the advice names, in order.
    pub fn remedies(&self) -> impl Iterator<Item = Remedy> {
        let advice = self.parts().into_iter().skip_while(|part| !matches!(part, Part::AdviceSeparator));
        advice.filter_map(|part| if let Part::Option(remedy) = part { Some(remedy) } else { None })
    }

    fn parts(&self) -> Vec<Part<'_>> {
        let mut parts = Vec::new();
        for location in &self.0.locations {
            location.expand(&mut parts);
            parts.push(Part::Text(": ".into()));
        }
        self.0.phrase.expand(&mut parts);
        if let Some(advice) = &self.0.advice {
            parts.push(Part::AdviceSeparator);
            advice.expand(&mut parts);
        }
        parts
    }
}

fn render<'a>(parts: impl IntoIterator<Item = Part<'a>>, wording: Wording) -> String {
    let mut text = String::new();
    for part in parts {
        match part {
            Part::Text(piece) => text += &piece,
            Part::Option(remedy) => text += &wording(&remedy),
            Part::AdviceSeparator => text += ADVICE_SEPARATOR,
        }
    }
    printable(&text).into_owned()
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Remedy::to_string))
    }
}

/// A message's arguments by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(with = "serde_json::Map<String, serde_json::Value>")
)]
pub(crate) struct Arguments(Vec<(&'static str, Argument)>);

impl Serialize for Arguments {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, argument)| (name, argument)))
    }
}

impl Serialize for Argument {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) => printable(text).serialize(serializer),
            Self::Number(number) => number.serialize(serializer),
            Self::Option(remedy) => remedy.serialize(serializer),
            Self::Phrase(phrase) if phrase.arguments.is_empty() => {
                let mut parts = Vec::new();
                phrase.expand(&mut parts);
                render(parts, Remedy::to_string).serialize(serializer)
            }
            Self::Phrase(phrase) => Arguments(phrase.arguments.clone()).serialize(serializer),
            Self::Message(message) => message.serialize(serializer),
            Self::List(items, _) => items.serialize(serializer),
        }
    }
}

/// Something to tell a person.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Message"))]
struct MessageObject {
    /// Which message it is, for a translation.
    code: &'static str,
    /// The values in it, by name.
    args: Arguments,
    /// Its English.
    message: String,
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        MessageObject { code: self.code(), args: self.arguments(), message: self.to_string() }
            .serialize(serializer)
    }
}

/// `1 step`, `2 steps`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_template_renders_its_arguments_and_keeps_them_as_data() {
        let (word, more) = ("a; {b}", listed([phrase!("{--all}"), phrase!("{--rule edit1}")], " or "));
        let message = message!(
            "example",
            "{--via} \"{word}\" takes {steps:step}; try {more}",
            word,
            steps = 2_usize,
            more
        );
        assert_eq!(
            message.clone().at("x.txt").to_string(),
            "x.txt: --via \"a; {b}\" takes 2 steps; try --all or --rule edit1"
        );
        assert_eq!(message.cause(), "via \"a; {b}\" takes 2 steps");
        assert_eq!(Vec::from_iter(message.remedies()), [option("all"), option("rule").set_to("edit1")]);
        assert_eq!(message.arguments().0[1], ("steps", Argument::Number(2)));
        assert!(!has_arguments("{words}", &["word"]) && has_arguments("{word:x} {--y}", &["a", "word"]));
    }
}
