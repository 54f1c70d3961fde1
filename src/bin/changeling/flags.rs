//! The library's options as command-line flags.

use std::ffi::OsString;
use std::marker::PhantomData;
use std::path::Path;

use changeling::ListOptions;
use changeling::api::{Kind, Options, Parameter, Request, Role, bad_usage};
use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::files;
use crate::output::Outcome;

/// The arguments and flags that were given for the options of a `Q`, and their values. Every request has the option
/// `rule`, and a command takes it once, with its source of words.
#[derive(Default)]
pub struct Flags<Q, const WITH_RULE: bool = false> {
    given: Vec<(Parameter, OsString)>,
    options: PhantomData<Q>,
}

#[cfg(test)]
impl<Q, const WITH_RULE: bool> PartialEq for Flags<Q, WITH_RULE> {
    fn eq(&self, other: &Self) -> bool {
        let sorted = |flags: &Self| {
            let mut given = flags.given.clone();
            given.sort_by_key(|(parameter, _)| parameter.name);
            given
        };
        sorted(self) == sorted(other)
    }
}

impl<Q: Options + Default, const WITH_RULE: bool> Flags<Q, WITH_RULE> {
    fn parameters() -> impl Iterator<Item = Parameter> {
        let parameters = Request::<Q>::default().parameters().into_iter();
        parameters.filter(|parameter| WITH_RULE || parameter.role != Role::Rule)
    }

    /// Takes `--name`, `--name VALUE` or, with no name, the next argument. `None` means that only clap can say what
    /// it means.
    pub fn take<'a>(
        &mut self,
        name: Option<&str>,
        next_value: impl FnOnce() -> Option<&'a str>,
    ) -> Option<()> {
        let mut unused = Self::parameters().filter(|parameter| !self.has(parameter.name));
        let parameter =
            unused.find(|parameter| name == (parameter.role != Role::Argument).then_some(parameter.name))?;
        let value = match parameter.kind {
            Kind::Flag => "true",
            Kind::FlagOrValue(_) => "",
            _ => next_value()?,
        };
        self.given.push((parameter, value.into()));
        Some(())
    }

    /// The names of the flags that were given.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.given.iter().map(|(parameter, _)| parameter.name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.names().any(|given| given == name)
    }

    /// The files that they name, each with its flag's name.
    pub fn files(&self) -> impl Iterator<Item = (&'static str, &Path)> {
        let files = self.given.iter().filter(|(parameter, _)| parameter.kind.is_file());
        files.map(|(parameter, path)| (parameter.name, Path::new(path)))
    }

    /// Reads any files, which may share the `form` of the main word list. A build reads its own lists.
    pub fn request(&self, form: &ListOptions) -> Outcome<Request<Q>> {
        let mut request = Request::default();
        for (Parameter { name, kind, .. }, value) in
            self.given.iter().filter(|given| given.0.kind != Kind::Source)
        {
            if kind.is_file() {
                let path = Path::new(value);
                request.read_file(name, Some(files::name_of(path)), files::open_whole(path)?, form)?;
            } else {
                request.set(
                    name,
                    value.to_str().ok_or_else(|| bad_usage(format!("--{name} is not UTF-8 text")))?,
                )?;
            }
        }
        Ok(request)
    }
}

fn argument(Parameter { name, kind, role, value_name, help, heading }: Parameter) -> Arg {
    let argument = Arg::new(name).help(help);
    if role == Role::Argument {
        let argument =
            argument.value_name(value_name.trim_matches(['[', ']'])).required(!value_name.starts_with('['));
        return argument.action(if kind == Kind::Sequence { ArgAction::Append } else { ArgAction::Set });
    }
    let argument = argument.long(name).help_heading(heading);
    if kind == Kind::Flag {
        return argument.action(ArgAction::SetTrue);
    }
    let argument = argument.value_name(value_name).value_parser(clap::value_parser!(OsString));
    match kind {
        Kind::FlagOrValue(_) => argument.num_args(0..=1).require_equals(true).default_missing_value(""),
        Kind::List | Kind::File | Kind::Source => {
            argument.action(ArgAction::Append).value_hint(clap::ValueHint::FilePath)
        }
        Kind::Words => argument.action(ArgAction::Append),
        _ => argument,
    }
}

impl<Q: Options + Default, const WITH_RULE: bool> clap::Args for Flags<Q, WITH_RULE> {
    fn augment_args(command: Command) -> Command {
        command.args(Self::parameters().map(argument))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<Q: Options + Default, const WITH_RULE: bool> clap::FromArgMatches for Flags<Q, WITH_RULE> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self::default();
        for parameter in Self::parameters() {
            let values =
                Vec::from_iter(matches.get_raw(parameter.name).into_iter().flatten().map(OsString::from));
            match parameter.kind {
                Kind::Flag if !matches.get_flag(parameter.name) => {}
                Kind::Sequence if !values.is_empty() => {
                    flags.given.push((parameter, values.join(" ".as_ref())))
                }
                _ => flags.given.extend(values.into_iter().map(|value| (parameter, value))),
            }
        }
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
