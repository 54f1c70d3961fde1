//! `/api/v1/`: a question's options as parameters, and its reply in return.

use axum::extract::Query;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use changeling::Rule;
use changeling::api::{self, Question, Request};

use super::rejection::{Rejection, Reply, as_parameter};
use super::server::Shared;

/// Other questions read the whole graph, which is more than a stranger may ask.
pub const ROUTES: [&str; 5] = ["query", "neighbors", "verify", "generate", "distances"];
const WORKSHEET_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";

pub async fn answer(server: Shared, name: &str, Query(given): Query<Vec<(String, String)>>) -> Reply {
    let mut request = api::by_name(name)?;
    let rule = read_parameters(&mut request, &given)?;
    request.question.bound()?;
    let (index, is_repeatable) = (server.index_for(rule).await?, request.is_repeatable());
    let cost = request.question.cost(&index);
    let work = move |watcher| {
        let question = &mut request.question;
        question.watch(watcher);
        let reject = |error| Rejection::of(&error, question.failure(&index, &error, as_parameter));
        question.reply(&index).map_err(reject)
    };
    let mut response = server.run(cost, work).await.map(respond).into_response();
    if !is_repeatable {
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    Ok(response)
}

/// Sets the request's options, and gives the rule, which chooses the index.
fn read_parameters(request: &mut Request<dyn Question>, given: &[(String, String)]) -> Reply<Option<Rule>> {
    let mut rule = None;
    for (name, value) in given {
        let is_repeat = if name == "rule" {
            // A `+` that was typed into a URL arrives as a space.
            rule.replace(value.replace(' ', "+").parse()?).is_some()
        } else {
            let parameter = request.parameter(name)?;
            if parameter.kind.is_file() {
                return Err(Rejection::bad(format!("{name} names a file, so it is not offered over HTTP")));
            }
            let is_repeat = !parameter.kind.is_repeatable() && request.given().contains(&parameter.name);
            request.set(name, value)?;
            is_repeat
        };
        if is_repeat {
            return Err(Rejection::bad(format!("{name} is given twice")));
        }
    }
    Ok(rule)
}

fn respond(reply: api::Reply) -> Response {
    let policy = reply
        .media_type
        .starts_with("text/html")
        .then_some([(header::CONTENT_SECURITY_POLICY, WORKSHEET_POLICY)]);
    (policy, [(header::CONTENT_TYPE, reply.media_type)], reply.body).into_response()
}
