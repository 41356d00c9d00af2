//! The game in a web page. `web/host.js` is the other side.

use std::time::Duration;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::Launch;
use crate::app::pacing::Alarm;
use crate::app::settings::Settings;
use crate::app::state::Frame;
use crate::app::ui::Skin;
use crate::messages::say;

/// Bevy has drawn a new screen, text and all, by this frame.
const FRAMES_TO_FIRST_SCREEN: u32 = 3;

/// A browser acts on these unless the page cancels them.
const BROWSER_KEYS: [&str; 15] = [
    "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "Home", "End", "PageUp", "PageDown",
    "/", "'",
];

#[wasm_bindgen(js_namespace = minesweeperHost)]
extern "C" {
    pub fn query() -> String;
    #[wasm_bindgen(catch, js_name = fetchBytes)]
    async fn fetch_bytes(path: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = wasReloaded)]
    pub fn was_reloaded() -> bool;
    fn ready();
    pub fn fail(message: &str);
    #[wasm_bindgen(js_name = setBackground)]
    fn set_background(colour: &str);
    #[wasm_bindgen(js_name = hasCoarsePointer)]
    pub fn has_coarse_pointer() -> bool;
    #[wasm_bindgen(js_name = hiddenMillis)]
    fn hidden_millis() -> f64;
    #[wasm_bindgen(js_name = wheelZooms)]
    pub fn wheel_zooms() -> bool;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = claimKeys)]
    fn claim_keys(keys: Vec<String>);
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

pub fn describe_window(_: &Launch) -> Window {
    Window {
        title: say!("app-name"),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // It would swallow reload and the browser's other keys. The page cancels what it must.
        prevent_default_event_handling: false,
        resize_constraints: WindowResizeConstraints {
            min_width: 1.0,
            min_height: 1.0,
            ..default()
        },
        ..default()
    }
}

pub fn install(app: &mut App, _: &Launch) {
    app.add_systems(
        Update,
        (update_page, claim_bound_keys.run_if(resource_changed::<Settings>)).in_set(Frame::Draw),
    );
}

fn claim_bound_keys(settings: Res<Settings>) {
    let bound = BROWSER_KEYS.into_iter().filter(|key| settings.config.keys.command(key).is_some());
    claim_keys(bound.map(String::from).collect());
}

fn update_page(skin: Res<Skin>, mut alarm: ResMut<Alarm>, mut frames: Local<u32>) {
    if skin.is_changed() {
        set_background(&skin.theme.background.to_string());
    }
    if *frames < FRAMES_TO_FIRST_SCREEN {
        *frames += 1;
        alarm.keep_awake();
        if *frames == FRAMES_TO_FIRST_SCREEN {
            ready();
        }
    }
}
