//! A board as lines of text, with numbered rows and columns.

use clap::builder::styling::{AnsiColor, Style};

use crate::rules::{Cell, Cover, Game, Layout, Look, Size, Tiles};

const PLAIN: Style = Style::new();
const FAINT: Style = Style::new().dimmed();
const MINE: Style = AnsiColor::Red.on_default().bold();
const MARK: Style = AnsiColor::Yellow.on_default().bold();
/// Red is left to the mines.
const NUMBERS: [AnsiColor; 4] =
    [AnsiColor::BrightBlue, AnsiColor::Green, AnsiColor::Magenta, AnsiColor::Cyan];

#[derive(Clone, Copy)]
pub struct TextPainter {
    pub colour: bool,
}

impl TextPainter {
    /// What the player sees. Once the game is over, that is every mine, flagged or not.
    pub fn game(self, game: &Game) -> String {
        let over = game.outcome().is_some();
        self.grid(game.size(), 1, |cell| {
            let tile = game.tile(cell);
            let flagged_mine = tile.mine && tile.cover == Cover::Flag;
            symbol(if over && flagged_mine { Look::Mine } else { tile.look(game.outcome()) })
        })
    }

    /// A game under way, with `>` before each of the clues and `!` before each of the cells.
    /// The `known` mines, which run row by row, are shown.
    pub fn marked(self, game: &Game, clues: &[Cell], cells: &[Cell], known: &[Cell]) -> String {
        self.grid(game.size(), 1, |cell| match symbol(game.tile(cell).look(None)) {
            (text, style) if clues.contains(&cell) => (format!(">{text}"), style.invert()),
            (text, _) if cells.contains(&cell) => (format!("!{text}"), MARK.invert()),
            _ if known.binary_search(&cell).is_ok() => symbol(Look::Mine),
            unmarked => unmarked,
        })
    }

    pub fn x_ray(self, layout: &Layout) -> String {
        self.grid(layout.size(), 1, |cell| {
            symbol(if layout.is_mine(cell) {
                Look::Mine
            } else {
                Look::Number(layout.adjacent(cell))
            })
        })
    }

    pub fn coordinates(self, size: Size) -> String {
        let widest = Cell::new(size.height - 1, size.width - 1).to_string().len();
        self.grid(size, widest, |cell| (cell.to_string(), PLAIN))
    }

    /// Every column is as wide as the last one's number, so that each number stands whole.
    fn grid(
        self,
        size: Size,
        widest_cell: usize,
        content: impl Fn(Cell) -> (String, Style),
    ) -> String {
        let margin = size.height.to_string().len();
        let width = widest_cell.max(size.width.to_string().len());
        let mut text = " ".repeat(margin + 1);
        text.extend((1..=size.width).map(|col| self.field(&col.to_string(), width + 1, FAINT)));
        for cell in size.cells() {
            if cell.col == 0 {
                text += &format!("\n{} ", self.field(&(cell.row + 1).to_string(), margin, FAINT));
            }
            let (symbol, style) = content(cell);
            text += &self.field(&symbol, width + 1, style);
        }
        text
    }

    fn field(self, text: &str, width: usize, style: Style) -> String {
        let style = if self.colour { style } else { PLAIN };
        format!("{}{style}{text}{style:#}", " ".repeat(width - text.len()))
    }
}

fn symbol(look: Look) -> (String, Style) {
    let (symbol, style) = match look {
        Look::Hidden => ('_', PLAIN),
        Look::Number(0) => ('0', FAINT),
        Look::Number(count) => {
            (char::from(b'0' + count), NUMBERS[usize::from(count - 1) % NUMBERS.len()].on_default())
        }
        Look::Flag => ('F', MARK),
        Look::Question => ('?', MARK),
        Look::WrongFlag => ('X', MARK),
        Look::Mine => ('*', MINE),
        Look::HitMine => ('*', MINE.invert()),
    };
    (symbol.into(), style)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_boards_keep_whole_column_numbers_above_their_cells() {
        let picture = TextPainter { colour: false }.x_ray(&Layout::drawn(&(".".repeat(254) + "*")));
        let (numbers, cells) = picture.split_once('\n').unwrap();
        assert!(numbers.ends_with(" 253 254 255") && cells.ends_with("   0   1   *"));
        assert_eq!(numbers.len(), cells.len());
    }

    #[test]
    fn mines_are_red_only_in_colour() {
        let x_ray = |colour| TextPainter { colour }.x_ray(&Layout::drawn("*."));
        assert!(x_ray(true).contains("\x1b[31m*\x1b[0m"));
        assert_eq!(x_ray(false), "   1 2\n1  * 1");
    }
}
