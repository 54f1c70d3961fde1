//! An object of options as a request.

use changeling::api::{Options, Parameter, Request, Role, bad_usage, camel_case, json_object};

use crate::errors::Result;

/// The request of a method, whose own name and arguments say what is asked.
pub fn method_request<Q: Options + Default>(json: &str) -> Result<Request<Q>> {
    let mut request = Request::default();
    set_all(&mut request, json, |parameter| parameter.role == Role::Option)?;
    Ok(request)
}

/// Sets each option of a JSON object, and refuses any that is not `offered`.
pub fn set_all<Q: Options + ?Sized>(
    request: &mut Request<Q>,
    json: &str,
    offered: fn(&Parameter) -> bool,
) -> Result<()> {
    let parameters = request.parameters();
    for (key, value) in &json_object(json)? {
        let is_named = |other: &&Parameter| offered(other) && camel_case(other.name) == *key;
        let Some(parameter) = parameters.iter().find(is_named) else {
            return Err(bad_usage(format!("there is no option \"{key}\" here")).into());
        };
        request.set_json(parameter.name, value)?;
    }
    Ok(())
}
