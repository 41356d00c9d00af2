//! Draws a chart: dots, their moving average as a line, and two axes.

use bevy::prelude::*;

use crate::app::ui::{GAP, Ui, centred, column};
use crate::messages::Phrase;
use crate::statistics::Chart;

const HEIGHT: f32 = 150.0;
/// The room for the ticks' labels, left of the plot and under it.
const MARGIN: Vec2 = Vec2::new(58.0, 24.0);
/// Half a label sticks out over the top and on the right.
const OVERHANG: Vec2 = Vec2::new(24.0, 10.0);

fn place(middle: Vec2, size: Vec2) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(middle.x - size.x / 2.0),
        top: px(middle.y - size.y / 2.0),
        width: px(size.x),
        height: px(size.y),
        ..centred()
    }
}

/// `width` is that of its panel: the slopes of the line depend on it.
pub fn add_chart(list: &mut Ui, chart: &Result<Chart, Phrase>, width: f32) {
    let theme = &list.skin.theme;
    let mut panel = list.panel(column(GAP / 2.0)).with(Name::new("Chart"));
    let height = px(HEIGHT + MARGIN.y + OVERHANG.y);
    let chart = match chart {
        Ok(chart) => chart,
        Err(why) => {
            panel.add(Node { height, ..centred() }).note(why.clone()).centre_text();
            return;
        }
    };
    let size = Vec2::new(width - 3.0 * GAP - MARGIN.x - OVERHANG.x, HEIGHT);
    let at = |[x, y]: [f32; 2]| Vec2::new(MARGIN.x, OVERHANG.y) + size * Vec2::new(x, 1.0 - y);
    let mut plot = panel.add(Node { height, ..default() });
    for tick in &chart.y_ticks {
        let rule = place(at([0.5, tick.at]), Vec2::new(size.x, 1.0));
        plot.add((rule, BackgroundColor(theme.track.into())));
        let room =
            place(at([0.0, tick.at]).with_x(MARGIN.x / 2.0 - GAP), Vec2::new(MARGIN.x, 20.0));
        let label = Node { justify_content: JustifyContent::End, ..room };
        plot.add(label).note(tick.label.clone()).with(TextLayout::no_wrap());
    }
    // A narrow plot has room for every other label.
    let every = if size.x < 50.0 * chart.x_ticks.len() as f32 { 2 } else { 1 };
    for tick in chart.x_ticks.iter().step_by(every) {
        let label = place(at([tick.at, 0.0]) + Vec2::Y * 14.0, Vec2::new(2.0 * OVERHANG.x, 20.0));
        plot.add(label).note(tick.label.clone()).with(TextLayout::no_wrap());
    }
    for &point in &chart.points {
        let dot = Node { border_radius: BorderRadius::MAX, ..place(at(point), Vec2::splat(6.0)) };
        plot.add((dot, BackgroundColor(theme.text_dim.into())));
    }
    for &point in &chart.imported_points {
        let square = Node { border: UiRect::all(px(1.5)), ..place(at(point), Vec2::splat(8.0)) };
        plot.add((Name::new("Imported"), square, BorderColor::all(theme.text)));
    }
    for pair in chart.average.windows(2) {
        let (from, to) = (at(pair[0]), at(pair[1]));
        let stroke = place(from.midpoint(to), Vec2::new(from.distance(to) + 3.0, 3.0));
        plot.add((
            Node { border_radius: BorderRadius::MAX, ..stroke },
            UiTransform::from_rotation(Rot2::radians((to - from).to_angle())),
            BackgroundColor(theme.accent.into()),
        ));
    }
    panel.note(chart.x_title.clone()).centre_text();
    panel.note(chart.caption.clone()).centre_text();
}
