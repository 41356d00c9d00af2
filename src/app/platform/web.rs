//! Calls to the page. `web/host.js` is the other side.

use std::collections::VecDeque;
use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::Device;

#[wasm_bindgen(js_namespace = minesweeperHost)]
extern "C" {
    pub fn query() -> String;
    #[wasm_bindgen(catch, js_name = fetchBytes)]
    async fn fetch_bytes(path: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = wasReloaded)]
    pub fn was_reloaded() -> bool;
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
    #[wasm_bindgen(js_name = setPageLanguage)]
    pub fn set_page_language(code: &str);
}

/// A file beside the page.
pub async fn fetch(path: &str) -> std::io::Result<Vec<u8>> {
    use wasm_bindgen_futures::js_sys::{Error, Uint8Array};
    match fetch_bytes(path).await {
        Ok(bytes) if bytes.is_null() => Err(std::io::ErrorKind::NotFound.into()),
        Ok(bytes) => Ok(Uint8Array::new(&bytes).to_vec()),
        Err(error) => Err(std::io::Error::other(String::from(Error::from(error).message()))),
    }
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
