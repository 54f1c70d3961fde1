//! The library's options as command-line flags.

use std::ffi::OsString;
use std::marker::PhantomData;
use std::path::Path;

use changeling::ListOptions;
use changeling::api::{ARGUMENTS, Kind, Options, Parameter, Request};
use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::files;
use crate::output::{Outcome, usage};

/// The flags that were given for the options of a `Q`, and their values.
pub struct Flags<Q> {
    given: Vec<(Parameter, OsString)>,
    options: PhantomData<Q>,
}

impl<Q> Default for Flags<Q> {
    fn default() -> Self {
        Self { given: Vec::new(), options: PhantomData }
    }
}

impl<Q> PartialEq for Flags<Q> {
    fn eq(&self, other: &Self) -> bool {
        self.given == other.given
    }
}

impl<Q: Options + Default> Flags<Q> {
    fn parameters() -> impl Iterator<Item = Parameter> {
        Q::default().parameters().into_iter().filter(|parameter| parameter.heading != ARGUMENTS)
    }

    /// The names of the flags that were given.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.given.iter().map(|(parameter, _)| parameter.name)
    }

    /// The files that they name.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.given.iter().filter(|(parameter, _)| parameter.kind.is_file()).map(|(_, path)| Path::new(path))
    }

    /// Reads any files, which may share the `form` of the main word list.
    pub fn request(&self, form: &ListOptions) -> Outcome<Request<Q>> {
        let mut request = Request::default();
        for (Parameter { name, kind, .. }, value) in &self.given {
            if kind.is_file() {
                let path = Path::new(value);
                request.read_file(name, Some(files::name_of(path)), files::open_whole(path)?, form)?;
            } else {
                request
                    .set(name, value.to_str().ok_or_else(|| usage(format!("--{name} is not UTF-8 text")))?)?;
            }
        }
        Ok(request)
    }
}

fn argument(Parameter { name, kind, value_name, help, heading }: Parameter) -> Arg {
    let argument = Arg::new(name).long(name).help(help).help_heading(heading);
    if kind == Kind::Flag {
        return argument.action(ArgAction::SetTrue);
    }
    let argument = argument.value_name(value_name).value_parser(clap::value_parser!(OsString));
    match kind {
        Kind::FlagOrValue(_) => argument.num_args(0..=1).require_equals(true).default_missing_value(""),
        Kind::List | Kind::File => argument.action(ArgAction::Append).value_hint(clap::ValueHint::FilePath),
        Kind::Words => argument.action(ArgAction::Append),
        _ => argument,
    }
}

impl<Q: Options + Default> clap::Args for Flags<Q> {
    fn augment_args(command: Command) -> Command {
        command.args(Self::parameters().map(argument))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<Q: Options + Default> clap::FromArgMatches for Flags<Q> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self::default();
        for parameter in Self::parameters() {
            if parameter.kind != Kind::Flag {
                let values = matches.get_raw(parameter.name).into_iter().flatten();
                flags.given.extend(values.map(|value| (parameter, value.to_owned())));
            } else if matches.get_flag(parameter.name) {
                flags.given.push((parameter, "true".into()));
            }
        }
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
