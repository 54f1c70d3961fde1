//! Any question, as JSON.

use std::ffi::c_char;

use changeling::Result;
use changeling::api::{self, Cost, Indexes, Reply, bad_usage};
use serde_json::Value;

use crate::boundary::{as_member, reply_of, text};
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
    reply_of(|| unsafe { answer(indexes(index)?, text("the request", request)?) })
}

fn answer(indexes: &Indexes, json: &str) -> Result<Reply> {
    let mut members = api::json_object(json)?;
    let Some(Value::String(name)) = members.remove("ask") else {
        return Err(bad_usage("\"ask\" must be a string that names the request"));
    };
    let mut request = api::by_name::<{ api::LIBRARY }>(&name)?;
    for (name, value) in &members {
        request.set_json(name, value)?;
    }
    let select = || indexes.with_rule(request.rule);
    let indexes = if indexes.must_build(request.rule) { on_all_cores(select) } else { select() }?;
    let reply = match request.question.cost(indexes.main()) {
        Cost::Quick | Cost::Turn | Cost::Moderate => request.question.reply(&indexes),
        Cost::Deal | Cost::Dated | Cost::Costly => on_all_cores(|| request.question.reply(&indexes)),
    };
    Ok(reply.unwrap_or_else(|error| request.failure(indexes.main(), &error, as_member)))
}
