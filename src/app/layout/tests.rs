use super::*;
use crate::rules::Size;

const EXPERT: Size = Size { width: 30, height: 16 };
const PLAIN: Chrome = Chrome::PLAIN;
const HUGE: Size = Size { width: 255, height: 255 };

fn place(size: Size, window: Vec2) -> Placement {
    PLAIN.place(size, window, 32.0, LARGEST_CELL, Lens::default())
}

#[test]
fn a_fitted_window_shows_the_asked_cell_size_at_every_scale() {
    for scale in [1.0, 1.1, 1.25, 1.5, 1.75, 2.0] {
        for cell in CELL_SIZES {
            let window =
                Chrome { scale, ..PLAIN }.window_for(EXPERT, cell, Vec2::splat(9000.0)).ceil();
            let placement = Chrome { scale, ..PLAIN }.place(
                EXPERT,
                window,
                cell as f32,
                cell as f32,
                Lens::default(),
            );
            assert_eq!(placement.cell, (cell as f32 * scale).round(), "{cell} at {scale}");
            assert!(!placement.overflows());
        }
    }
}

#[test]
fn cells_shrink_to_keep_the_window_on_the_screen() {
    let room = Vec2::new(1000.0, 700.0);
    let window = PLAIN.window_for(EXPERT, 96, room);
    assert!(window.cmple(room).all());
    assert_eq!(place(EXPERT, window).cell, 31.0);
}

#[test]
fn every_pixel_of_the_board_belongs_to_one_cell() {
    let placement = place(EXPERT, Vec2::new(777.0, 601.0));
    let (origin, cell) = (placement.origin, placement.cell as i32);
    for x in -1..=30 * cell {
        let expected = (0..30 * cell).contains(&x).then(|| Cell::new(0, (x / cell) as u8));
        assert_eq!(placement.cell_at(origin + Vec2::X * x as f32), expected);
    }
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer() {
    let (mut placement, mut lens) = (place(HUGE, Vec2::new(800.0, 600.0)), Lens::default());
    let pointer = placement.cell_rect(Cell::new(124, 120)).center();
    placement.steer(&mut lens, Vec2::ZERO, 1.7, pointer);
    assert_eq!((placement.cell, placement.cell_at(pointer)), (54.0, Some(Cell::new(124, 120))));
}

#[test]
fn panning_stops_at_the_edge() {
    let (mut placement, mut lens) = (place(HUGE, Vec2::new(800.0, 600.0)), Lens::default());
    placement.pan(&mut lens, Vec2::splat(1e6));
    assert_eq!(placement.origin, placement.viewport.min);
}

#[test]
fn words_never_move_the_board() {
    let (size, room) = (Size { width: 9, height: 9 }, Vec2::splat(9000.0));
    let origin = |words| {
        let chrome = Chrome { compact: Some(16.0), words, ..PLAIN };
        chrome.place(size, chrome.window_for(size, 16, room), 16.0, 16.0, Lens::default()).origin
    };
    assert_eq!(origin(200.0), origin(0.0));
}

#[test]
fn a_game_stands_in_the_middle_of_a_wide_window() {
    let placement = place(Size { width: 16, height: 16 }, Vec2::new(1280.0, 720.0));
    assert_eq!((placement.footer_shape, placement.board().center().x), (FooterShape::Panel, 640.0));
}
