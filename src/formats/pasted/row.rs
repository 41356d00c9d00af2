//! One line as cells, each a symbol.

/// What marks a cell that is not open: in JSMinesweeper, in Metasweeper, in the terminal game, or by
/// habit. A mine shown after a loss is one of them, since a position holds only what can be proved.
pub const HIDDEN: &str = "HhUu_#xX?@MI⬜❓💥";
pub const FLAGS: &str = "Ff🚩❌";
pub const MINES: &str = "*💣";
/// These mean an open cell in some programs and a hidden one in others. A space is an empty field.
pub const OPEN_OR_HIDDEN: &str = ".-Oo ";

const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub fn is_symbol(symbol: char) -> bool {
    symbol.is_ascii_digit()
        || [HIDDEN, FLAGS, MINES, OPEN_OR_HIDDEN].iter().any(|set| set.contains(symbol))
}

pub fn number(symbol: char) -> Option<u8> {
    symbol.to_digit(9).map(|digit| digit as u8)
}

/// `width` is that of the board, where a heading gives it.
pub fn cells(text: &str, width: Option<usize>) -> Vec<char> {
    let fields = text.split(SEPARATORS).map(str::trim);
    let words: Vec<&str> = fields
        .flat_map(|field| field.split_whitespace().chain(field.is_empty().then_some(" ")))
        .collect();
    let letters: Vec<char> = words.concat().chars().collect();
    // "11 10" is two of Metasweeper's codes, unless the width says that it is four digits.
    let is_coded = width.map_or(words.len() > 1, |width| letters.len() != width);
    let coded = || words.iter().map(|word| coded_cell(word)).collect();
    is_coded.then(coded).flatten().unwrap_or(letters)
}

pub fn coded_cell(word: &str) -> Option<char> {
    match word {
        "-1" => Some('*'),
        "10" => Some('U'),
        "11" => Some('F'),
        "14" => Some('❌'),
        "15" | "16" => Some('@'),
        _ => word.parse().ok(),
    }
}

/// Whether the line could be the terminal game's column numbers.
pub fn is_ruler(text: &str) -> bool {
    text.split_whitespace().zip(1_usize..).all(|(word, column)| word.parse() == Ok(column))
}

/// A row of the terminal game, without its number and a hint's marks.
pub fn numbered_cells(text: &str, row: usize) -> Option<Vec<char>> {
    let (label, cells) = text.split_once(char::is_whitespace)?;
    let is_cell = |symbol: &char| !symbol.is_whitespace() && !">!".contains(*symbol);
    (label.parse() == Ok(row)).then(|| cells.chars().filter(is_cell).collect())
}
