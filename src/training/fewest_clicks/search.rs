//! Simulated annealing over the set of chords, in whole numbers so that every machine finds the same.
//!
//! A set costs a click for each chord, for each mine beside one, for each lone number that none
//! reaches, and for each group. A group is chords and openings that uncover each other, so that one
//! click starts them all.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// How often every cell is tried, unless that would be more tries in all than [`MOST_TRIES`].
const SWEEPS: usize = 1000;
const MOST_TRIES: usize = 8_000_000;
/// The chance, in 65,536ths, of taking a change that costs one click more: at first and at last.
const FIRST_CHANCE: u64 = 5000;
const LAST_CHANCE: u64 = 300;
/// A change is not tried if it takes following more links than this, as only a very large board can.
const LONGEST_WALK: usize = 1000;

/// A number that could be chorded on, or an opening.
#[derive(Default)]
pub struct ChordSite {
    /// The sites that it uncovers, or that uncover it.
    pub links: Vec<usize>,
    /// The mines and the lone numbers in its 3x3, by their cells' indices.
    pub mines: Vec<usize>,
    pub lone_numbers: Vec<usize>,
}

pub struct ChordSearch<'a> {
    sites: &'a [ChordSite],
    /// The first sites are the numbers. The rest are openings, which are always chosen.
    numbers: usize,
    chosen: Vec<bool>,
    /// For each cell, the chosen chords that have it in their 3x3.
    chords_near: Vec<u8>,
    /// Over that of no chords at all.
    cost: i32,
    best: (i32, Vec<bool>),
    sweeps_done: usize,
    rng: Xoshiro256PlusPlus,
    /// For each site, the last walk that reached it.
    reached_by: Vec<u32>,
    walk: u32,
    longest_walk: usize,
    queue: Vec<usize>,
}

impl<'a> ChordSearch<'a> {
    /// What it finds is never worse than `start`.
    pub fn new(sites: &'a [ChordSite], numbers: usize, cells: usize, start: &[usize]) -> Self {
        let mut search = Self {
            sites,
            numbers,
            chosen: (0..sites.len()).map(|site| site >= numbers).collect(),
            chords_near: vec![0; cells],
            cost: 0,
            best: Default::default(),
            sweeps_done: 0,
            rng: Xoshiro256PlusPlus::seed_from_u64(0),
            reached_by: vec![0; sites.len()],
            walk: 0,
            longest_walk: usize::MAX,
            queue: Vec::new(),
        };
        start.iter().for_each(|&site| search.switch_within(site, i32::MAX));
        search.best = (search.cost, search.chosen.clone());
        Self { longest_walk: LONGEST_WALK, ..search }
    }

    /// Tries to switch each chord on or off. Says whether there is more to do.
    pub fn sweep(&mut self) -> bool {
        let sweeps = SWEEPS.min(MOST_TRIES / self.numbers.max(1));
        self.sweeps_done += 1;
        let left = (sweeps - self.sweeps_done) as u64;
        let cooling = (FIRST_CHANCE - LAST_CHANCE) * left * left / (sweeps as u64).pow(2);
        let one = (LAST_CHANCE + cooling) << 16;
        // Each further click is as unlikely as the first.
        let chances = [one, (one * one) >> 32, (((one * one) >> 32) * one) >> 32];
        for site in 0..self.numbers {
            let draw = u64::from(self.rng.random::<u32>());
            self.switch_within(site, chances.iter().filter(|&&it| draw < it).count() as i32);
        }
        if self.cost < self.best.0 {
            self.best = (self.cost, self.chosen.clone());
        }
        left > 0
    }

    /// For each site, whether it is in the cheapest set that was seen.
    pub fn into_best(self) -> Vec<bool> {
        self.best.1
    }

    /// Switches a chord on or off, if that adds at most `allowed` clicks.
    fn switch_within(&mut self, site: usize, allowed: i32) {
        let (ChordSite { links, mines, lone_numbers }, is_on) =
            (&self.sites[site], self.chosen[site]);
        let only_here = |cells: &[usize]| {
            cells.iter().filter(|&&cell| self.chords_near[cell] == u8::from(is_on)).count() as i32
        };
        // The chord and its group, less one for each group that it joins.
        let alone = 2 + only_here(mines) - only_here(lone_numbers);
        let change = |joined: i32| if is_on { joined - alone } else { alone - joined };
        let linked = links.iter().filter(|&&link| self.chosen[link]).count() as i32;
        if change(linked).min(change(linked.min(1))) > allowed {
            return;
        }
        let change = self.groups_around(site, linked).map(change);
        if let Some(change) = change.filter(|&change| change <= allowed) {
            (self.cost, self.chosen[site]) = (self.cost + change, !is_on);
            for &cell in mines.iter().chain(lone_numbers) {
                self.chords_near[cell] = self.chords_near[cell] + 1 - 2 * u8::from(is_on);
            }
        }
    }

    /// The groups that its `linked` chosen neighbours would form without it.
    fn groups_around(&mut self, site: usize, linked: i32) -> Option<i32> {
        let (sites, mut unreached, mut groups) = (self.sites, linked, 0);
        // The neighbours get one mark, and whatever has been reached the next.
        self.walk += 2;
        let (sought, reached) = (self.walk - 1, self.walk);
        sites[site].links.iter().for_each(|&link| self.reached_by[link] = sought);
        self.reached_by[site] = reached;
        for &start in &sites[site].links {
            if !self.chosen[start] || self.reached_by[start] == reached {
                continue;
            }
            (self.reached_by[start], unreached, groups) = (reached, unreached - 1, groups + 1);
            self.queue.clear();
            self.queue.push(start);
            let (mut next, mut followed) = (0, 0);
            while unreached > 0 && next < self.queue.len() {
                let links = &sites[self.queue[next]].links;
                (next, followed) = (next + 1, followed + links.len());
                if followed > self.longest_walk {
                    return None;
                }
                for &link in links {
                    if self.chosen[link] && self.reached_by[link] != reached {
                        unreached -= i32::from(self.reached_by[link] == sought);
                        self.reached_by[link] = reached;
                        self.queue.push(link);
                    }
                }
            }
        }
        Some(groups)
    }
}
