//! Recovers the links of a chain, once its victim is known.
//!
//! A breadth-first search first measures how far each node is from the victim. A depth-first walk then builds the chain,
//! and takes only those links from which the victim can still be reached in time. It seldom has to step back: only to avoid
//! visiting a node twice.

use std::ops::RangeInclusive;

use once_cell::unsync::OnceCell;

use super::neighbours::NodeNeighbours;
use crate::grid::Candidate;
use crate::grid::bits::push_if;
use crate::technique::survey::{LinkGraph, NodeId, StrongLink};
use crate::work::{self, Task};

const UNREACHED: u8 = u8::MAX;
/// How many links, and how many lengths, may be tried in search of a chain that visits no node twice.
const MAX_TRIED_LINKS: usize = 4000;
const MAX_TRIED_LENGTHS: usize = 8;

pub struct Tracer<'a> {
    graph: &'a LinkGraph,
    /// Whether, if nothing else will do, a chain may end on its first link taken backwards.
    pub may_turn_back: bool,
    /// Most searches refute nothing, and never need these.
    neighbours: OnceCell<NodeNeighbours<'a>>,
    /// By node: the fewest strong links by which the victim makes it true, and false. Read
    /// backwards, they are how far it is from the node being false, or true, to the victim's removal.
    to_true: Vec<u8>,
    to_false: Vec<u8>,
}

/// A chain that is being built.
struct ChainWalk {
    /// The nodes so far, which it must not visit again.
    nodes: Vec<NodeId>,
    links: Vec<StrongLink>,
    tries_left: usize,
    may_turn_back: bool,
}

impl ChainWalk {
    fn new(may_turn_back: bool) -> Self {
        Self {
            nodes: Vec::new(),
            links: Vec::new(),
            tries_left: MAX_TRIED_LINKS,
            may_turn_back,
        }
    }

    /// Whether a link may end on this node. The last may end where the chain started, which proves that node.
    fn may_visit(&self, node: NodeId, is_last_link: bool) -> bool {
        let barred = if is_last_link {
            &self.nodes[1..]
        } else {
            &self.nodes[..]
        };
        !barred.contains(&node)
    }
}

impl<'a> Tracer<'a> {
    pub fn new(graph: &'a LinkGraph) -> Self {
        Self {
            graph,
            may_turn_back: false,
            neighbours: OnceCell::new(),
            to_true: Vec::new(),
            to_false: Vec::new(),
        }
    }

    fn neighbours(&self) -> &NodeNeighbours<'a> {
        self.neighbours
            .get_or_init(|| NodeNeighbours::new(self.graph))
    }

    /// Measures the distances from the victim, as far as `depth` strong links.
    pub fn aim(&mut self, victim: Candidate, depth: usize) {
        work::count(Task::ChainDistances);
        // The distances are taken out while they are written, so that their room is used again.
        let mut to_true = std::mem::take(&mut self.to_true);
        let mut to_false = std::mem::take(&mut self.to_false);
        for distances in [&mut to_true, &mut to_false] {
            distances.clear();
            distances.resize(self.graph.nodes.len(), UNREACHED);
        }
        self.measure(victim, depth, &mut to_true, &mut to_false);
        self.to_true = to_true;
        self.to_false = to_false;
    }

    fn measure(&self, victim: Candidate, depth: usize, to_true: &mut [u8], to_false: &mut [u8]) {
        let neighbours = self.neighbours();
        // The queue holds the nodes that are false, nearest first. It starts with the victim's own rivals.
        let mut queue: Vec<NodeId> = Vec::with_capacity(to_false.len() + 1);
        queue.extend(self.graph.rivals(victim));
        for &node in &queue {
            to_false[usize::from(node)] = 0;
        }
        let mut next = 0;
        while let Some(&off) = queue.get(next) {
            next += 1;
            if usize::from(to_false[usize::from(off)]) >= depth {
                break;
            }
            // One strong link further, the others of its cliques are true, and their rivals false.
            let distance = to_false[usize::from(off)] + 1;
            for clique in neighbours.cliques(off) {
                for &on in &clique.nodes {
                    let is_new = (on != off) & (to_true[usize::from(on)] == UNREACHED);
                    if !is_new {
                        continue;
                    }
                    to_true[usize::from(on)] = distance;
                    for &rival in neighbours.rivals(on) {
                        let known = &mut to_false[usize::from(rival)];
                        push_if(&mut queue, rival, *known == UNREACHED);
                        *known = distance.min(*known);
                    }
                }
            }
        }
    }

    /// The fewest strong links from this node being true to the removal of the victim aimed at.
    pub fn distance(&self, node: NodeId) -> Option<usize> {
        match self.to_false[usize::from(node)] {
            UNREACHED => None,
            distance => Some(distance.into()),
        }
    }

    /// The shortest chain of an allowed length with both ends in conflict with the victim.
    pub fn chain(
        &mut self,
        victim: Candidate,
        lengths: RangeInclusive<usize>,
    ) -> Option<Vec<StrongLink>> {
        let straight = self.walk_to(victim, lengths.clone(), ChainWalk::new(false));
        if straight.is_none() && self.may_turn_back {
            return self.walk_to(victim, lengths, ChainWalk::new(true));
        }
        straight
    }

    /// Tries each length in turn, from each rival of the victim.
    fn walk_to(
        &mut self,
        victim: Candidate,
        lengths: RangeInclusive<usize>,
        mut walk: ChainWalk,
    ) -> Option<Vec<StrongLink>> {
        for length in lengths.take(MAX_TRIED_LENGTHS) {
            self.aim(victim, length);
            let mut starts = self.graph.rivals(victim);
            if starts.any(|start| self.extend(&mut walk, start, length)) {
                return Some(walk.links);
            }
        }
        None
    }

    /// The shortest links from this node being true to the removal of the victim aimed at.
    pub fn branch(&self, from: NodeId) -> Option<Vec<StrongLink>> {
        let length = self.distance(from)?;
        let mut walk = ChainWalk::new(false);
        walk.nodes.push(from);
        if self.extend_from_true(&mut walk, from, length) {
            Some(walk.links)
        } else {
            None
        }
    }

    /// Goes on from `on` being true, with exactly `links_left` more links. Tells whether that reached the victim.
    #[inline]
    fn extend_from_true(&self, walk: &mut ChainWalk, on: NodeId, links_left: usize) -> bool {
        if links_left == 0 {
            return true;
        }
        let mut rivals = self.neighbours().rivals(on).iter();
        rivals.any(|&off| self.extend(walk, off, links_left))
    }

    /// Goes on from `off` being false, with exactly `links_left` more links. If that fails, the walk is left as it was.
    fn extend(&self, walk: &mut ChainWalk, off: NodeId, links_left: usize) -> bool {
        let is_last_link = links_left == 1;
        let is_back_at_first_link = walk.nodes.get(1) == Some(&off);
        if walk.may_turn_back && is_last_link && is_back_at_first_link {
            walk.links.push(walk.links[0].reversed());
            return true;
        }
        let is_too_far = usize::from(self.to_true[usize::from(off)]) > links_left;
        if is_too_far || walk.tries_left == 0 || walk.nodes.contains(&off) {
            return false;
        }
        walk.tries_left -= 1;
        work::count(Task::ChainLink);
        walk.nodes.push(off);
        for clique in self.neighbours().cliques(off) {
            for &on in &clique.nodes {
                let is_near_enough = usize::from(self.to_false[usize::from(on)]) < links_left;
                if on == off || !is_near_enough || !walk.may_visit(on, is_last_link) {
                    continue;
                }
                walk.nodes.push(on);
                walk.links.push(self.graph.link(clique, off, on));
                if self.extend_from_true(walk, on, links_left - 1) {
                    return true;
                }
                walk.nodes.pop();
                walk.links.pop();
            }
        }
        walk.nodes.pop();
        false
    }
}
