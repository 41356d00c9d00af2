//! The widgets that pages and the HUD are made of.
//!
//! They take their input from the same ordered window events as the board, and not from Bevy's
//! picking, which judges a click by where the pointer was a frame ago.

mod builder;
mod components;
mod controls;
mod notice;
mod number_form;
mod page;
mod parts;
mod scrollbar;
mod style;
mod tooltip;

use bevy::prelude::*;

pub use builder::{GAP, TOUCH_TARGET, Type, Ui, centred, column, grid, overprint, rest, row};
pub use controls::{
    Adjustable, AutoFocus, Controls, Draggable, Focus, Focusable, Hover, Keyed, Pressable, Tone,
    Typed, UnderMenus,
};
use notice::NoticeHeight;
pub use notice::{DismissNotice, Explain};
pub use number_form::{Edit, FieldNote, NumberForm};
pub use page::{AddPage, Overscroll, PageBody, PageRoot, Sheet};
pub use parts::{form_row, spoken_value};
pub use scrollbar::SidePanel;

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>().init_resource::<Hover>().add_plugins((
        style::plugin,
        notice::plugin,
        page::plugin,
        scrollbar::plugin,
        tooltip::plugin,
    ));
}
