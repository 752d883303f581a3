//! The claims of a position and the links between them.

use super::link::{Reason, Strong, grouped_links};
use crate::grid::{Candidate, CellSet, Digit, DigitSet, Group, House};
use crate::technique::Survey;

/// Which links a technique may use. Weak links between places of one digit are always allowed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Links {
    /// Strong links within these cells of two candidates.
    pub cells: CellSet,
    /// Strong links in houses, for these digits.
    pub houses: DigitSet,
    pub groups: bool,
    pub sets: bool,
    pub weak_in_cells: bool,
    /// Makes a node of every candidate, even one without a strong link.
    pub every_candidate: bool,
}

impl Links {
    pub const NONE: Self = Self {
        cells: CellSet::EMPTY,
        houses: DigitSet::EMPTY,
        groups: false,
        sets: false,
        weak_in_cells: false,
        every_candidate: false,
    };
}

pub type Node = u16;
const NO_NODE: Node = Node::MAX;

/// Nodes of which at most one is false: the two ends of a link, or the digits of a set.
pub struct Clique {
    pub nodes: arrayvec::ArrayVec<Node, 9>,
    pub reason: Reason,
}

pub struct Graph {
    pub nodes: Vec<Group>,
    /// Simplest first, so that a search meets the simplest reason for a link first.
    pub cliques: Vec<Clique>,
    /// Pairs of nodes that cannot both be true.
    pub conflicts: Vec<(Node, Node)>,
    singles: [Node; Candidate::COUNT],
    /// By digit: its nodes, with their cells.
    by_digit: [Vec<(CellSet, Node)>; 9],
}

impl Graph {
    pub fn new(survey: &Survey, links: Links) -> Self {
        let mut graph = Self {
            nodes: Vec::with_capacity(256),
            cliques: Vec::with_capacity(256),
            conflicts: Vec::with_capacity(1024),
            singles: [NO_NODE; Candidate::COUNT],
            by_digit: Default::default(),
        };
        for cell in links.cells {
            graph.add(survey.digits_at(cell).map(|digit| digit.at(cell).into()), Reason::Set(cell.into()));
        }
        for digit in links.houses {
            for (house, a, b) in survey.conjugate_pairs(digit) {
                graph.add([a, b].map(|cell| digit.at(cell).into()), Reason::House(house));
            }
        }
        for digit in links.houses.filter(|_| links.groups) {
            for link in House::all().flat_map(|house| grouped_links(survey, house, digit)) {
                graph.add([link.off, link.on], link.reason);
            }
        }
        if links.sets {
            for set in survey.almost_locked_sets().iter().filter(|set| set.size > 1) {
                // A digit that nothing outside sees can start no link and end none.
                let linked: DigitSet = set.digits.filter(|digit| !set.targets[digit.index()].is_empty()).collect();
                if linked.len() > 1 {
                    graph.add(linked.map(|digit| set.group(survey, digit)), Reason::Set(set.cells));
                }
            }
        }
        for candidate in survey.board.candidates().iter().filter(|_| links.every_candidate) {
            graph.intern(candidate.into());
        }
        graph.find_conflicts(survey, links.weak_in_cells);
        graph
    }

    pub fn node(&self, candidate: Candidate) -> Option<Node> {
        Some(self.singles[candidate.index()]).filter(|&node| node != NO_NODE)
    }

    pub fn group(&self, node: Node) -> Group {
        self.nodes[usize::from(node)]
    }

    pub fn link(&self, clique: &Clique, off: Node, on: Node) -> Strong {
        Strong { off: self.group(off), on: self.group(on), reason: clique.reason }
    }

    /// The nodes that are false if the candidate is true.
    pub fn rivals(&self, candidate: Candidate) -> impl Iterator<Item = Node> {
        let Candidate { digit, cell } = candidate;
        let seen = self.by_digit[digit.index()].iter().filter(move |(cells, _)| cells.is_within(cell.peers()));
        let in_cell = DigitSet::ALL.without(digit).filter_map(move |other| self.node(other.at(cell)));
        seen.map(|&(_, node)| node).chain(in_cell)
    }

    fn add(&mut self, groups: impl IntoIterator<Item = Group>, reason: Reason) {
        let nodes = groups.into_iter().map(|group| self.intern(group)).collect();
        self.cliques.push(Clique { nodes, reason });
    }

    fn intern(&mut self, group: Group) -> Node {
        let known = match group.only() {
            Some(candidate) => self.node(candidate),
            None => self.by_digit[group.digit.index()]
                .iter()
                .rev()
                .find(|(cells, _)| *cells == group.cells)
                .map(|&(_, node)| node),
        };
        known.unwrap_or_else(|| {
            let node = self.nodes.len() as Node;
            self.nodes.push(group);
            self.by_digit[group.digit.index()].push((group.cells, node));
            if let Some(candidate) = group.only() {
                self.singles[candidate.index()] = node;
            }
            node
        })
    }

    fn find_conflicts(&mut self, survey: &Survey, in_cells: bool) {
        for nodes in &self.by_digit {
            for (index, &(cells, node)) in nodes.iter().enumerate() {
                let seen = cells.common_peers();
                self.conflicts.extend(
                    nodes[..index].iter().filter(|(cells, _)| cells.is_within(seen)).map(|&(_, other)| (other, node)),
                );
            }
        }
        for cell in survey.board.open().filter(|_| in_cells) {
            let node = |digit: Digit| self.node(digit.at(cell));
            let nodes: arrayvec::ArrayVec<Node, 9> = survey.digits_at(cell).filter_map(node).collect();
            for (index, &node) in nodes.iter().enumerate() {
                self.conflicts.extend(nodes[..index].iter().map(|&other| (other, node)));
            }
        }
    }
}
