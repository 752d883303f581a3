//! Breadth-first search from many suppositions at once.
//!
//! Each candidate under suspicion has a bit, its lane. Each node has a set of lanes: the
//! candidates that, if true, make it false along a chain. One pass over the links moves every
//! search forward by one strong link.

use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use super::graph::{Graph, Node};
use crate::grid::{Candidate, Group, Premise};

const WORDS: usize = 4;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Lanes([u64; WORDS]);

impl BitOr for Lanes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Lanes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOrAssign for Lanes {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for Lanes {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

pub struct Reach<'a> {
    graph: &'a Graph,
    suspects: &'a [Candidate],
    /// By node: the lanes that make it false within the current depth, and within one less.
    now: Vec<Lanes>,
    before: Vec<Lanes>,
    made_true: Vec<Lanes>,
    reported: Lanes,
}

impl<'a> Reach<'a> {
    /// As many searches as it takes to give each suspect a lane.
    pub fn batches(graph: &'a Graph, suspects: &'a [Candidate]) -> impl Iterator<Item = Self> {
        suspects.chunks(64 * WORDS).filter(|_| !graph.cliques.is_empty()).map(|batch| Self::new(graph, batch))
    }

    fn new(graph: &'a Graph, suspects: &'a [Candidate]) -> Self {
        let mut meeting = [Lanes::default(); Premise::COUNT];
        for (lane, suspect) in suspects.iter().enumerate() {
            for premise in suspect.premises() {
                meeting[premise.index()].0[lane / 64 % WORDS] |= 1 << (lane % 64);
            }
        }
        let rivals = |candidate: Candidate| {
            let [cell, block, row, column] = candidate.premises().map(|premise| meeting[premise.index()]);
            (cell | block | row | column) & !(cell & row)
        };
        let against =
            |group: &Group| group.cells.fold(!Lanes::default(), |lanes, cell| lanes & rivals(group.digit.at(cell)));
        let now: Vec<Lanes> = graph.nodes.iter().map(against).collect();
        Self {
            graph,
            suspects,
            before: now.clone(),
            made_true: vec![Lanes::default(); now.len()],
            now,
            reported: Lanes::default(),
        }
    }

    /// Goes one strong link deeper. False once nothing more can be reached.
    pub fn deepen(&mut self) -> bool {
        self.before.copy_from_slice(&self.now);
        for clique in &self.graph.cliques {
            if let [a, b] = clique.nodes[..] {
                self.made_true[usize::from(a)] |= self.now[usize::from(b)];
                self.made_true[usize::from(b)] |= self.now[usize::from(a)];
                continue;
            }
            let (mut once, mut twice) = (Lanes::default(), Lanes::default());
            for &node in &clique.nodes {
                twice |= once & self.now[usize::from(node)];
                once |= self.now[usize::from(node)];
            }
            for &node in &clique.nodes {
                self.made_true[usize::from(node)] |= twice | once & !self.now[usize::from(node)];
            }
        }
        for &(a, b) in &self.graph.conflicts {
            self.now[usize::from(a)] |= self.made_true[usize::from(b)];
            self.now[usize::from(b)] |= self.made_true[usize::from(a)];
        }
        self.now != self.before
    }

    /// The suspects first refuted by a chain of this length; `None` once no longer one can follow.
    /// Lengths must be asked for in turn, from 1.
    ///
    /// A suspect that makes both ends of a strong link false is refuted, and the two ways to those
    /// ends are the halves of the chain. So the search need only go half as deep as the chain is long.
    pub fn refuted_by_chains(&mut self, length: usize) -> Option<Vec<Candidate>> {
        if length.is_multiple_of(2) && !self.deepen() {
            return None;
        }
        let other_half = if length.is_multiple_of(2) { &self.before } else { &self.now };
        let mut refuted = Lanes::default();
        for clique in &self.graph.cliques {
            if let [a, b] = clique.nodes[..] {
                let (a, b) = (usize::from(a), usize::from(b));
                refuted |= (self.now[a] & other_half[b]) | (other_half[a] & self.now[b]);
                continue;
            }
            let (mut far, mut near) = (Lanes::default(), Lanes::default());
            for node in clique.nodes.iter().map(|&node| usize::from(node)) {
                refuted |= (far & other_half[node]) | (near & self.now[node]);
                far |= self.now[node];
                near |= other_half[node];
            }
        }
        Some(self.report(refuted))
    }

    /// The lanes that make all of these nodes false.
    pub fn falsifying(&self, nodes: &[Node]) -> Lanes {
        nodes.iter().fold(!Lanes::default(), |lanes, &node| lanes & self.now[usize::from(node)])
    }

    /// The suspects of those lanes that have not been reported before.
    pub fn report(&mut self, lanes: Lanes) -> Vec<Candidate> {
        let mut fresh = Vec::new();
        for (word, mut bits) in (lanes & !self.reported).0.into_iter().enumerate() {
            while bits != 0 {
                fresh.push(self.suspects[64 * word + bits.trailing_zeros() as usize]);
                bits &= bits - 1;
            }
        }
        self.reported |= lanes;
        fresh
    }
}
