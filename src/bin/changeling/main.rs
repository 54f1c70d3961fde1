//! The `changeling` program: arguments, output, the terminal and HTTP, over the library's public API.

mod about;
mod cli;
mod commands;
mod files;
mod flags;
mod lines;
mod lists;
mod output;
mod progress;
mod short_form;
mod signals;
mod source;
mod web;

use std::io::ErrorKind;
use std::process::ExitCode;

use changeling::Error;
use output::{Output, Status, complain};

fn main() -> ExitCode {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let first_word = match short_form::expand(&mut arguments) {
        Ok(first_word) => first_word,
        Err(error) => {
            complain(&error);
            return ExitCode::from(Status::Error as u8);
        }
    };
    let cli = cli::parse(arguments);
    let mut out = Output::new(cli.json);
    let outcome = cli.run(&mut out);
    let flushed = out.flush();
    let status = match outcome.and_then(|status| Ok(flushed.map(|()| status)?)) {
        Ok(status) => status,
        Err(Error::Io { cause, .. }) if cause.kind() == ErrorKind::BrokenPipe => Status::Answer,
        Err(error) => {
            complain(&error);
            Status::of(&error)
        }
    };
    if let Some(word) = first_word.filter(|_| status != Status::Answer) {
        short_form::explain_first_word(&word);
    }
    ExitCode::from(status as u8)
}
