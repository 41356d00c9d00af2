//! One game in every format: on [`BOARD`], clicks at (8, 40) and (56, 8) win in 700 ms.

pub const BOARD: &str = "..*. .... ....";

pub const RAWVF: &str = "Width: 4\nHeight: 3\nMines: 1\nStatus: won\nBoard:\n00*0\n0000\n0000\n\
    Events:\n-0.05 lc 1 3 (8 40)\n0.000 lr (8 40)\nnumber0 1 3\n0.60 lc 9 9 (56 8) (l)\n\
    0.700 lr 4 1 (56 8)";

pub const MBF: &[u8] = &[4, 3, 0, 1, 2, 0];

/// Time and position, of a left press and a left release in turn.
const CLICKS: [(u16, u8, u8); 4] = [(0, 8, 40), (0, 8, 40), (600, 56, 8), (700, 56, 8)];

pub const EVF_EVENTS: &[u8] =
    b"\x02\x00\0\x08\0\x28\x03\x32\0\0\0\0\xff\x02\x58\x02\x00\0\x30\xff\xe0\x03\x64\0\0\0\0";

pub fn replays() -> Vec<(&'static str, Vec<u8>)> {
    let mut files = vec![("evf", evf(EVF_EVENTS)), ("avf", avf()), ("rawvf", RAWVF.into())];
    files.extend([0, 1, 2, 3].map(|version| ("evf", old_evf(version))));
    files.extend([1, 2].map(|version| ("rmv", rmv(version))));
    files.extend([b'5', b'6'].map(|year| ("mvf", mvf(year))));
    // Version 2007, and the two modified programs of 0.97.
    let relabelled = |year, digit| [&mvf(year)[..27], &[digit], &mvf(year)[28..]].concat();
    let unlabelled = [&[0; 7], &mvf(b'5')[74..]].concat();
    files
        .extend([relabelled(b'6', b'7'), relabelled(b'5', b'8'), unlabelled].map(|it| ("mvf", it)));
    files
}

pub fn evf(events: &[u8]) -> Vec<u8> {
    let header = b"\x04\xa0\0\x03\x04\0\x01\x10\0\0\0\x02\0\0\x02\xbcXX";
    [header, &[0; 16][..], b"Demo\0\0\0\0\0\0", &[0x20, 0, 0, 0], events, &[0; 3]].concat()
}

pub fn evf_in_mode(mode: u16) -> Vec<u8> {
    let mut bytes = evf(EVF_EVENTS);
    bytes[8..10].copy_from_slice(&mode.to_be_bytes());
    bytes
}

fn old_evf(version: u8) -> Vec<u8> {
    let mut bytes = vec![version, 0xa0];
    bytes.extend((version == 3).then_some(0));
    bytes.extend([3, 4, 0, 1, 16, 0, 0, 0, 2, 0, 2, 0xbc]);
    bytes.extend(vec![0; if version >= 2 { 8 } else { 7 }]);
    bytes.extend([0x20, 0]);
    for ((time, x, y), code) in CLICKS.into_iter().zip([2, 3, 2, 3]) {
        let [high, low] = time.to_be_bytes();
        bytes.extend([code, 0, high, low, 0, x, 0, y]);
    }
    bytes.push(255);
    bytes
}

pub fn avf() -> Vec<u8> {
    let mut bytes = vec![52, 9, 9, 9, 9, 6, 3, 2, 0, 1, 1, 3];
    bytes.extend(b"[x\x7f [3|W4H3M1|16.10.2021.16:06:24:0000|B2T1.70]\x09\x09");
    for ((time, x, y), kind) in CLICKS.into_iter().zip([3, 5, 3, 5]) {
        bytes.extend([kind, 0, 1, x, (time / 10) as u8, 0, 0, y]);
    }
    [&bytes, &[0; 8][..], b"cs=", &[9; 17]].concat()
}

fn rmv(version: u8) -> Vec<u8> {
    let (left, top) = if version == 1 { (12, 56) } else { (0, 0) };
    let mut events = Vec::new();
    for ((time, x, y), code) in CLICKS.into_iter().zip([2, 3, 2, 3]).skip(1) {
        let [high, low] = time.to_be_bytes();
        events.extend([code, 0, high, low, 0, 0, x + left, 0, y + top]);
    }
    events.extend([16, 0, 2, 0xbc]);
    let lengths: &[u8] = match version {
        1 => &[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, 0, 0, 7],
        _ => &[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, 0, 0, 7, 0, 0],
    };
    let last_lengths = [0, 0, 0, events.len() as u8, 0, 0];
    let properties = [0, 0, 0, 3, 2, 0, 16];
    [&b"*rmv\0"[..], &[version], lengths, &last_lengths, &[0; 4], MBF, &properties, &events]
        .concat()
}

/// Version 0.97 for the year `5`, and 2006 for `6`.
pub fn mvf(year: u8) -> Vec<u8> {
    // Each key, and the digits that it gives.
    let (header_at, figures, key, digits) = match year {
        b'5' => (74, 13, 60590_u16, "1455566604553889736215198161708371653276"),
        _ => (71, 3, 48385, "224830447178234693214962096669339199477139204109"),
    };
    let mut order = Vec::from_iter(0..digits.len());
    order.sort_by_key(|&place| digits.as_bytes()[place]);
    let mut bytes = [&b"\x11Minesweeper Clone\x092004-200"[..], &[year]].concat();
    bytes.resize(header_at, b' ');
    bytes.extend([10, 16, 0x07, 0xd6, 16, 6, 24, 4, 1]);
    bytes.extend(vec![0; figures]);
    bytes.extend([0, 4, 3, 0, 1, 3, 1, 1, b'x']);
    bytes.extend(key.to_be_bytes().into_iter().chain([0, 0, 4]));
    for ((time, x, y), left) in CLICKS.into_iter().zip([4, 0, 4, 0]) {
        let [time, x, y] = [u64::from(time), x.into(), y.into()];
        let plain = match year {
            b'5' => left | y << 3 | x << 12 | (time / 10) << 21,
            _ => left | (y + 32) << 3 | (x + 32) << 14 | time << 25,
        };
        let stored: u64 = (0..).zip(&order).map(|(bit, place)| (plain >> bit & 1) << place).sum();
        bytes.extend(&stored.to_le_bytes()[..digits.len() / 8]);
    }
    bytes
}

/// MVF 0.75, 0.76 and 0.96, which know no board this small: one click wins on 8x8, after 500 ms.
pub fn early_mvfs() -> [Vec<u8>; 3] {
    let game = b"\x08\x08\0\x01\0\0\0\0\0\0\x01\0\x64\0\x64\0\0\x32\0\0\x64\0\x64\0\0\x32";
    let (name, digits) = (&[b' '; 100][..], &b"0123456789"[..]);
    [digits.to_vec(), [name, digits].concat(), [name, &[0], &[7; 20], &[0]].concat()]
        .map(|trailer| [&game[..], &trailer].concat())
}
