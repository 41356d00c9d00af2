//! The bar above the board: the menu, the counter, the smiley, the timer and one more button.

use bevy::prelude::*;

use super::displays::{self, Readout};
use super::{Bars, Header, Tool, smiley};
use crate::app::art::{Icon, Skin};
use crate::app::base::{Navigate, Page, Screen};
use crate::app::input::{Fingers, SwapTools};
use crate::app::ui::{Tone, Ui, row};
use crate::messages::say;

/// The button at the header's end, as it was last built.
#[derive(Component, PartialEq)]
pub struct Corner(Tool);

pub fn fill_header(
    mut commands: Commands,
    skin: Res<Skin>,
    bars: Res<Bars>,
    screen: Res<Screen>,
    fingers: Res<Fingers>,
    header: Single<(Entity, Option<&Corner>), With<Header>>,
) {
    let corner =
        bars.corner.clone().unwrap_or_else(|| match (screen.is_touched, fingers.flag_mode) {
            (false, _) => Tool::new(Icon::Help, say!("controls"), Navigate::To(Page::HELP)),
            (true, false) => {
                Tool { tone: Tone::Normal, ..Tool::new(Icon::Dig, say!("tap-digs"), SwapTools) }
            }
            (true, true) => Tool::new(Icon::Flag, say!("tap-flags"), SwapTools).lit(true),
        });
    let (entity, shown) = *header;
    if shown.is_some_and(|shown| shown.0 == corner) && !skin.is_changed() {
        return;
    }
    let mut header = Ui::refill(commands.entity(entity), &skin).with(Corner(corner.clone()));
    // Two equal wings keep the smiley in the middle when a display grows.
    let wing = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        justify_content: JustifyContent::SpaceBetween,
        ..row(0.0)
    };
    let mut left = header.add(wing.clone());
    left.icon_button(Icon::Menu, say!("menu"), Navigate::To(Page::PAUSE), Tone::Quiet);
    left.add(displays::display(&skin, Readout::MinesLeft));
    smiley::add_button(&mut header);
    let mut right = header.add(wing);
    right.add(displays::display(&skin, Readout::Seconds));
    right.icon_button(corner.icon.unwrap_or(Icon::Help), corner.label, corner.action, corner.tone);
}
