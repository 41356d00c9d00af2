//! Calls to the page. `web/host.js` is the other side.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::{Error, Uint8Array};

use super::Device;
use crate::data_file::DataFile;

#[wasm_bindgen(js_namespace = minesweeperHost)]
extern "C" {
    pub fn query() -> String;
    #[wasm_bindgen(catch, js_name = fetchBytes)]
    async fn fetch_bytes(path: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = fetchData)]
    async fn fetch_data_bytes(name: &str) -> Result<JsValue, JsValue>;
    /// Drops these options from the address.
    #[wasm_bindgen(js_name = forgetQuery)]
    pub fn forget_query(names: Vec<String>);
    #[wasm_bindgen(js_name = keepBookmark)]
    pub fn keep_bookmark(bookmark: &str);
    /// Empty unless the page was reloaded.
    #[wasm_bindgen(js_name = keptBookmark)]
    pub fn kept_bookmark() -> String;
    pub fn ready();
    pub fn fail(message: &str);
    #[wasm_bindgen(js_name = setBackground)]
    pub fn set_background(colour: &str);
    #[wasm_bindgen(js_name = hasCoarsePointer)]
    pub fn has_coarse_pointer() -> bool;
    #[wasm_bindgen(js_name = hiddenMillis)]
    fn hidden_millis() -> f64;
    #[wasm_bindgen(js_name = wheelZooms)]
    pub fn wheel_zooms() -> bool;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = claimKeys)]
    pub fn claim_keys(keys: Vec<String>);
    #[wasm_bindgen(js_name = takeEventAges)]
    fn take_event_millis(device: u8) -> Vec<f64>;
    /// In CSS pixels, the width first.
    #[wasm_bindgen(js_name = pageSize)]
    pub fn page_size() -> Vec<u32>;
    /// Whether the browser's Back comes to the game, or leaves the site.
    #[wasm_bindgen(js_name = claimBack)]
    pub fn claim_back(claimed: bool);
    pub fn vibrate();
    pub fn announce(text: &str);
    #[wasm_bindgen(js_name = describePage)]
    pub fn describe_page(lines: Vec<String>);
    #[wasm_bindgen(js_name = setPageLanguage)]
    pub fn set_page_language(code: &str);
}

/// A file beside the page.
pub async fn fetch(path: &str) -> std::io::Result<Vec<u8>> {
    match fetch_bytes(path).await {
        Ok(bytes) if bytes.is_null() => Err(std::io::ErrorKind::NotFound.into()),
        Ok(bytes) => Ok(Uint8Array::new(&bytes).to_vec()),
        Err(error) => Err(std::io::Error::other(String::from(Error::from(error).message()))),
    }
}

/// Begins to fetch the file. If that fails, the cause appears in what this returns.
pub fn fetch_data(file: &'static DataFile) -> Arc<OnceLock<String>> {
    let failure = Arc::new(OnceLock::new());
    let cause = failure.clone();
    wasm_bindgen_futures::spawn_local(async move {
        match fetch_data_bytes(file.name).await {
            Ok(bytes) => file.supply(Uint8Array::new(&bytes).to_vec()),
            Err(error) => _ = cause.set(Error::from(error).message().into()),
        }
    });
    failure
}

/// A hidden tab gets no frames, so the game cannot stop its own clock in time.
pub fn time_unseen() -> Duration {
    Duration::from_secs_f64(hidden_millis().max(0.0) / 1000.0)
}

/// How long ago each of the device's events happened since this was last asked, oldest first.
pub fn take_event_ages(device: Device) -> VecDeque<Duration> {
    let age = |millis: f64| Duration::from_secs_f64(millis.max(0.0) / 1000.0);
    take_event_millis(device as u8).into_iter().map(age).collect()
}

pub fn takes_drops() -> bool {
    !has_coarse_pointer()
}
