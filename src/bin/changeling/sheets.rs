pub use changeling::sheets::{csv, html};

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum SheetFormat {
    #[default]
    Text,
    Csv,
    Html,
}
