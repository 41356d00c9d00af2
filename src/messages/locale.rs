//! The locales that the system or the browser asks for, best first.

#[cfg(not(target_arch = "wasm32"))]
pub fn preferred() -> Vec<String> {
    sys_locale::get_locales().collect()
}

#[cfg(target_arch = "wasm32")]
pub fn preferred() -> Vec<String> {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = ["navigator", "languages"], js_name = join)]
        fn join_browser_languages(separator: &str) -> String;
    }
    join_browser_languages(",").split(',').map(str::to_owned).collect()
}
