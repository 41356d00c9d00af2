//! The page's `localStorage`. Even naming it throws where the browser blocks site data.

use std::io::{self, ErrorKind};

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::{self, Error, Object, Reflect};

use super::browser::KeyValue;

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;
}

pub struct LocalStorage;

impl KeyValue for LocalStorage {
    /// All at once: a walk by index would skip keys when another tab removes one.
    fn keys(&self) -> Vec<String> {
        let storage = Reflect::get(&js_sys::global(), &"localStorage".into()).ok();
        let Some(storage) = storage.filter(JsValue::is_object) else { return Vec::new() };
        let keys = Object::keys(storage.unchecked_ref::<Object>());
        keys.iter().filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        get_item(key).ok().flatten()
    }

    fn set(&mut self, key: &str, value: &str) -> io::Result<()> {
        set_item(key, value).map_err(|thrown| {
            // The message names the key, and would make each failure look like a new one.
            match String::from(Error::from(thrown).name()).as_str() {
                "QuotaExceededError" => ErrorKind::QuotaExceeded.into(),
                _ => io::Error::other("the browser does not allow it"),
            }
        })
    }

    fn remove(&mut self, key: &str) {
        let _ = remove_item(key);
    }
}
