//! Accepting connections, and limiting how long a client can hold one.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, header};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream, lookup_host};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};

/// How long a client may take.
#[derive(Clone, Copy)]
pub struct Timeouts {
    /// To send the headers of a request, counted from the end of the last one. It is longer than the 60 seconds for
    /// which a load balancer keeps an idle connection, so that the balancer never reuses one that we are closing.
    idle: Duration,
    /// After this, the next reply tells the client that it is the last.
    lifetime: Duration,
    /// To send the rest of that last request, and to read its reply.
    last_request: Duration,
    /// After a signal, for the requests under way.
    shutdown: Duration,
}

pub const TIMEOUTS: Timeouts = Timeouts {
    idle: Duration::from_secs(75),
    lifetime: Duration::from_secs(60),
    last_request: Duration::from_secs(30),
    shutdown: Duration::from_secs(3),
};

/// The wait after a failure to accept, which usually means that the process is out of file descriptors.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// The connections that may wait to be accepted. A client that finds no room tries again only after a second, and
/// a browser opens six, so `TcpListener::bind`'s 128 is too few for one class.
const BACKLOG: u32 = 4096;

/// Listens on the first address of `HOST:PORT` that allows it.
pub async fn listen(host_and_port: &str) -> io::Result<TcpListener> {
    // The usual soft limit of 1,024 open files is that of 170 browsers. If it cannot be raised, they wait.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    let listen_on = |address: SocketAddr| {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this option would let another program take the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    let none = Err(io::ErrorKind::AddrNotAvailable.into());
    lookup_host(host_and_port).await?.fold(none, |listener, address| listener.or_else(|_| listen_on(address)))
}

/// Serves until `stop`, and then gives the requests under way a little while.
pub async fn serve(listener: TcpListener, app: Router, timeouts: Timeouts, stop: impl Future<Output = ()>) {
    let (stopping, _) = watch::channel(());
    let accept = async {
        loop {
            match listener.accept().await {
                Ok((stream, _)) => {
                    _ = tokio::spawn(handle(stream, app.clone(), timeouts, stopping.subscribe()))
                }
                Err(_) => sleep(ACCEPT_PAUSE).await,
            }
        }
    };
    tokio::select! {
        () = accept => {}
        () = stop => {}
    }
    drop(listener);
    stopping.send_replace(());
    let _ = timeout(timeouts.shutdown, stopping.closed()).await;
}

async fn handle(stream: TcpStream, app: Router, timeouts: Timeouts, mut stopping: watch::Receiver<()>) {
    // A reply in several writes would otherwise wait for the client's delayed acknowledgement.
    let _ = stream.set_nodelay(true);
    let (opened, app) = (Instant::now(), TowerToHyperService::new(app));
    let service = service_fn(move |request| {
        let response = app.call(request);
        async move {
            let mut response = response.await?;
            if opened.elapsed() >= timeouts.lifetime {
                response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
            }
            Ok::<_, std::convert::Infallible>(response)
        }
    });
    // Without `half_close`, hyper drops a request as soon as its client closes, which is what stops the work.
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(timeouts.idle)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = std::pin::pin!(connection);
    tokio::select! {
        _ = connection.as_mut() => {}
        () = sleep(timeouts.lifetime + timeouts.idle + timeouts.last_request) => {}
        _ = stopping.changed() => {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};

    use super::*;

    /// What a client that sends this much, and then waits, has read by the time that the server closes.
    async fn read_after_stalling(sent: &str, timeouts: Timeouts) -> String {
        let listener = listen("127.0.0.1:0").await.unwrap();
        let mut client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let app = Router::new().fallback(async |body: String| body + "!");
        tokio::spawn(serve(listener, app, timeouts, std::future::pending()));
        client.write_all(sent.as_bytes()).await.unwrap();
        let mut read = String::new();
        timeout(Duration::from_secs(600), client.read_to_string(&mut read)).await.unwrap().unwrap();
        read
    }

    #[tokio::test]
    async fn idle_and_slow_connections_are_closed() {
        let (short, never) = (Duration::from_millis(300), Duration::from_secs(86_400));
        let of_headers = Timeouts { idle: short, lifetime: never, last_request: never, shutdown: never };
        assert_eq!(read_after_stalling("", of_headers).await, "");
        assert!(!read_after_stalling("GET / HTTP/1.1\r\nHo", of_headers).await.ends_with('!'));
        assert!(read_after_stalling("GET / HTTP/1.1\r\nHost: a\r\n\r\n", of_headers).await.ends_with('!'));
        let of_bodies = Timeouts { idle: short, lifetime: short, last_request: short, shutdown: never };
        let old = Timeouts { idle: never, lifetime: Duration::ZERO, last_request: never, shutdown: never };
        assert!(
            read_after_stalling("GET / HTTP/1.1\r\nHost: a\r\n\r\n", old).await.contains("connection: close")
        );
        let unfinished = "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\nab";
        assert_eq!(read_after_stalling(unfinished, of_bodies).await, "");
    }
}
