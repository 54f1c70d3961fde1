//! `changeling serve`

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use changeling::Index;
use changeling::api::{Indexes, PageFile, Site, bad_usage};

use crate::output::{Outcome, Output, Status, remark};
use crate::source::SourceArgs;
use crate::web::{self, connection};

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; port 0 picks a free port
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:8080")]
    listen: String,
    /// Open the page in a browser
    #[arg(long)]
    open: bool,
    /// A site.json with your own name, language, clues and schedule for the page
    #[arg(long, value_name = "FILE")]
    site: Option<PathBuf>,
    #[command(flatten)]
    access: web::Access,
    #[command(flatten)]
    source: SourceArgs,
}

#[inline(never)]
pub fn run(args: Args, out: &mut Output) -> Outcome {
    let threads = rayon::current_num_threads();
    let source = args.source.checked(&[], None)?;
    let index = source.index_in_memory()?;
    index.language_notes().iter().for_each(|note| remark(format_args!("note: {note}")));
    let (mut site, files) = read_site(args.site.as_deref(), source.encoding(), &index)?;
    site.can_embed = !args.access.embed_in.is_empty();
    let app = web::app(Indexes::new(index).with_site(site), files, threads, args.access);
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(threads).enable_all().build()?;
    let outcome = runtime.block_on(async {
        let cannot_listen = |error| {
            bad_usage(format!("cannot listen on {}: {error}; --listen takes another HOST:PORT", args.listen))
        };
        let listener = connection::listen(&args.listen).await.map_err(cannot_listen)?;
        // The server handles signals itself, from before the URL is printed, since a supervisor may act on that at
        // once. Its handler must be registered last: Windows calls the latest handler first, and stops there.
        crate::signals::defer();
        let stop = stop_signal()?;
        let url = format!("http://{}/", listener.local_addr()?);
        out.line(&url)?;
        out.flush()?;
        if args.open
            && let Err(error) = open::that_detached(&url)
        {
            remark(format_args!("warning: could not open a browser: {error}"));
        }
        connection::serve(listener, app, connection::TIMEOUTS, stop).await;
        Ok(Status::Answer)
    });
    runtime.shutdown_background();
    outcome
}

fn read_site(path: Option<&Path>, encoding: Option<&str>, index: &Index) -> Outcome<(Site, Vec<PageFile>)> {
    let Some(path) = path else { return Site::standard(index) };
    let read = |name: Option<&str>, most: u64| {
        let file = File::open(name.map_or(path.to_owned(), |name| path.with_file_name("").join(name)))?;
        let mut bytes = Vec::new();
        file.take(most + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let (site, files, notes) = Site::read(index, &read, encoding)
        .map_err(|error| bad_usage(format!("{}: {error}", path.display())))?;
    notes.iter().for_each(|note| remark(format_args!("warning: {}: {note}", path.display())));
    Ok((site, files))
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
