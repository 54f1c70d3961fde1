//! A player's lines: with line editing on a terminal, and plain through a pipe.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Stdin};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::lines::Lines;

pub enum Prompt {
    Terminal(Box<DefaultEditor>),
    Pipe(Box<Lines<Stdin>>, VecDeque<String>),
}

impl Prompt {
    pub fn new() -> io::Result<Self> {
        if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
            return Ok(Self::Pipe(Box::new(Lines::new(io::stdin(), None)), VecDeque::new()));
        }
        let config = rustyline::Config::builder().auto_add_history(true).build();
        Ok(Self::Terminal(Box::new(DefaultEditor::with_config(config).map_err(io::Error::other)?)))
    }

    /// The next line, trimmed, or `None` at the end of input or on Ctrl-C.
    pub fn read(&mut self, prompt: &str) -> io::Result<Option<String>> {
        let line = match self {
            Self::Terminal(editor) => match editor.readline(prompt) {
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => None,
                line => Some(line.map_err(io::Error::other)?),
            },
            Self::Pipe(input, waiting) => {
                if waiting.is_empty() {
                    waiting.extend(input.next_lines()?.unwrap_or_default().lines().map(String::from));
                }
                waiting.pop_front()
            }
        };
        Ok(line.map(|line| line.trim().to_owned()))
    }
}
