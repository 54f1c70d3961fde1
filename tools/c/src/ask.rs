//! Any question, as JSON.

use std::ffi::c_char;

use changeling::api::{self, Cost, Indexes, Reply};
use serde_json::{Map, Value};

use crate::boundary::{Failure, Result, as_member, guarded, owned_text, text};
use crate::index::{changeling_index, indexes, on_all_cores};

/// Answers a request such as {"ask":"query","from":"lead","to":"gold"}.
///
/// "ask" names a command, and the other keys are its options. The reply is what that command's HTTP route gives:
/// JSON, unless a "format" was asked for. A "no" or an error is an object with "reason" and "message".
/// The reply is never null. Give it to changeling_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn changeling_ask(
    index: *const changeling_index,
    request: *const c_char,
) -> *mut c_char {
    // SAFETY: the caller keeps the header's rules for pointers.
    let reply = guarded(|| unsafe { answer(indexes(index)?, text("the request", request)?) });
    owned_text(reply.unwrap_or_else(|failure| failure.reply()).body)
}

fn answer(indexes: &Indexes, json: &str) -> Result<Reply> {
    let mut members = object("the request", json)?;
    let name = take_text(&mut members, "ask")?;
    let name =
        name.ok_or_else(|| Failure::BadArgument("\"ask\" is missing; it names the question".into()))?;
    let rule = match take_text(&mut members, "rule")? {
        Some(rule) => rule.parse()?,
        None => indexes.main().rule(),
    };
    let mut request = api::by_name(&name)?;
    for (name, value) in &members {
        request.set_json(name, value)?;
    }
    let index = match indexes.opened(rule) {
        Some(index) => index,
        None => on_all_cores(|| indexes.get(rule))?,
    };
    let question = &request.question;
    let reply = match question.cost(index) {
        Cost::Quick | Cost::Moderate => question.reply(index),
        Cost::Costly => on_all_cores(|| question.reply(index)),
    };
    Ok(reply.unwrap_or_else(|error| question.failure(index, &error, as_member)))
}

pub fn object(name: &str, json: &str) -> Result<Map<String, Value>> {
    serde_json::from_str(json)
        .map_err(|error| Failure::BadArgument(format!("{name} must be a JSON object: {error}")))
}

fn take_text(members: &mut Map<String, Value>, key: &str) -> Result<Option<String>> {
    match members.remove(key) {
        None | Some(Value::Null) => Ok(None),
        Some(Value::String(text)) => Ok(Some(text)),
        Some(_) => Err(Failure::BadArgument(format!("\"{key}\" must be a string"))),
    }
}
