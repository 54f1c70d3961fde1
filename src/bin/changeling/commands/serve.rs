//! `changeling serve`

use std::path::{Path, PathBuf};

use changeling::Index;
use changeling::api::{Indexes, PageFile, Site, bad_usage};
use tokio::net::TcpListener;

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
    /// Let pages from this origin, or * for any, call the API; may be repeated
    #[arg(long, value_name = "ORIGIN")]
    cors: Vec<web::cors::Origin>,
    #[command(flatten)]
    source: SourceArgs,
}

#[inline(never)]
pub fn run(args: Args, out: &mut Output) -> Outcome {
    let threads = rayon::current_num_threads();
    let index = args.source.checked(&[], None)?.index_in_memory()?;
    let (site, files) = read_site(args.site.as_deref(), &index)?;
    let app = web::app(Indexes::new(index).with_site(site), files, threads, args.cors);
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(threads).enable_all().build()?;
    let outcome = runtime.block_on(async {
        let cannot_listen = |error| {
            bad_usage(format!("cannot listen on {}: {error}; --listen takes another HOST:PORT", args.listen))
        };
        let listener = TcpListener::bind(&args.listen).await.map_err(cannot_listen)?;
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

fn read_site(path: Option<&Path>, index: &Index) -> Outcome<(Site, Vec<PageFile>)> {
    let Some(path) = path else { return Site::standard(index) };
    let in_file = |problem: String| bad_usage(format!("{}: {problem}", path.display()));
    let json = std::fs::read(path).map_err(|error| in_file(error.to_string()))?;
    let site = Site::read(&json, index, &|name| std::fs::read(path.with_file_name("").join(name)));
    site.map_err(|error| in_file(error.to_string()))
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
