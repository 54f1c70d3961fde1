//! The `changeling` program: arguments, output, the terminal and HTTP, over the library's public API.

mod about;
mod cli;
mod commands;
mod lines;
mod lists;
mod output;
mod progress;
mod question;
mod sheets;
mod short_form;
mod source;
mod web;

use std::io::ErrorKind;
use std::process::ExitCode;

use output::{Output, Status, Trouble, complain};

fn main() -> ExitCode {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let first_word = short_form::expand(&mut arguments);
    let cli = cli::parse(arguments);
    let mut out = Output::new(cli.json);
    let outcome = cli.run(&mut out);
    let flushed = out.flush();
    let status = match outcome.and_then(|status| Ok(flushed.map(|()| status)?)) {
        Ok(status) => status,
        Err(Trouble::Library(changeling::Error::Io { cause, .. }))
            if cause.kind() == ErrorKind::BrokenPipe =>
        {
            Status::Answer
        }
        Err(trouble) => {
            complain(&trouble);
            trouble.status()
        }
    };
    if let Some(word) = first_word.filter(|_| status != Status::Answer) {
        short_form::suggest_command(&word);
    }
    ExitCode::from(status as u8)
}
