//! The command line: arguments, files, progress and exit status. It uses only the library's public interface.

mod batch;
mod book_file;
mod command;
mod document_output;
mod error;
mod files;
mod filter;
mod formats;
mod generating;
mod input;
mod language;
mod names;
mod options;
mod paging;
mod program;
mod progress;
mod report;
#[cfg(feature = "serve")]
mod server;
mod step_output;
mod style;
mod text_file;
mod usage;
mod values;

#[cfg(fuzzing)]
pub use book_file::parse as parse_book_file;
pub use program::run_program;
