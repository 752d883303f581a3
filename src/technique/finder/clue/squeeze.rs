//! A constraint that is squeezed by the rest of a house. Obstacles there rule out some of its
//! shares. Its cells then lose what only those shares allowed, and the rest of the house loses the
//! digits that all the remaining shares have.

use std::ops::ControlFlow;

use super::shares::{COMPETITOR_ROLES, Competitor, HouseContest};
use super::words;
use crate::grid::{
    Board, CandidateSet, CellDomains, ConstraintSource, Digit, DigitSet, Effect, House, Premise,
};
use crate::technique::survey::OpenConstraint;
use crate::technique::{Explanation, Flow, GO_ON, Pattern, Search, View};
use crate::text::{Argument, Message, Role, message};

/// Each is shown in a role of its own, beside that of the squeezed constraint.
const MAX_OBSTACLES: usize = COMPETITOR_ROLES.len() - 1;
/// What confined digits alone add to the difficulty, which is the least that a squeeze can add.
pub const MIN_EXTRA: usize = 4;
/// What it adds instead if some obstacle is a rival.
const WITH_A_RIVAL: usize = 8;
const FURTHER_OBSTACLE: usize = 5;

/// What rules out some shares of a competitor.
#[derive(Clone, Copy)]
enum ShareObstacle<'a> {
    /// The house has this digit nowhere else.
    Confined(Digit),
    /// These cells must be left something.
    Rival(&'a Competitor<'a>),
}

/// The search for obstacles to one constraint in one house.
struct SqueezeSearch<'a> {
    contest: &'a HouseContest<'a>,
    squeezed: &'a Competitor<'a>,
    open: &'a OpenConstraint,
}

struct Squeeze<'a> {
    house: House,
    squeezed: &'a Competitor<'a>,
    open: &'a OpenConstraint,
    obstacles: &'a [ShareObstacle<'a>],
    /// The digits that all the remaining shares have, if other cells of the house lose them.
    taken: DigitSet,
    victims: CandidateSet,
}

pub fn find(contest: &HouseContest, search: &mut Search) -> Flow {
    for squeezed in &contest.competitors {
        if let Some(open) = squeezed.open {
            SqueezeSearch {
                contest,
                squeezed,
                open,
            }
            .run(search)?;
        }
    }
    GO_ON
}

impl<'a> ShareObstacle<'a> {
    fn forbids(self, share: DigitSet) -> bool {
        match self {
            Self::Confined(digit) => !share.has(digit),
            Self::Rival(rival) => rival.needs_one_of(share),
        }
    }

    fn rival(self) -> Option<&'a Competitor<'a>> {
        match self {
            Self::Confined(_) => None,
            Self::Rival(rival) => Some(rival),
        }
    }
}

fn rivals<'a>(obstacles: &[ShareObstacle<'a>]) -> impl Iterator<Item = &'a Competitor<'a>> {
    obstacles.iter().filter_map(|obstacle| obstacle.rival())
}

fn has_rival(obstacles: &[ShareObstacle]) -> bool {
    rivals(obstacles).next().is_some()
}

/// The digits that are in every share.
fn common_digits(shares: &[DigitSet]) -> DigitSet {
    shares
        .iter()
        .fold(DigitSet::ALL, |common, &share| common & share)
}

impl<'a> SqueezeSearch<'a> {
    /// Tries each obstacle alone. Then tries together a few of those that removed nothing, each of
    /// which forbids a further share.
    fn run(&self, search: &mut Search) -> Flow {
        let mut together = Vec::new();
        let mut shares_left = self.squeezed.shares.clone();
        for obstacle in self.obstacles() {
            if !self
                .squeezed
                .shares
                .iter()
                .any(|&share| obstacle.forbids(share))
            {
                continue;
            }
            let removes_something = self.try_obstacles(&[obstacle], search)?;
            if removes_something || together.len() == MAX_OBSTACLES {
                continue;
            }
            let count_before = shares_left.len();
            shares_left.retain(|share| !obstacle.forbids(*share));
            if shares_left.len() < count_before {
                together.push(obstacle);
            }
        }
        if together.len() > 1 {
            self.try_obstacles(&together, search)?;
        }
        GO_ON
    }

    /// The digits that the house has only in the squeezed cells, and then the competitors for its
    /// other cells.
    fn obstacles(&self) -> impl Iterator<Item = ShareObstacle<'a>> {
        let live = self.contest.board.candidates();
        let cells = self.squeezed.cells;
        let confined = live.digits_in(cells) - live.digits_in(self.contest.cells() - cells);
        let rivals = self
            .contest
            .competitors
            .iter()
            .filter(move |rival| !rival.cells.meets(cells));
        confined
            .map(ShareObstacle::Confined)
            .chain(rivals.map(ShareObstacle::Rival))
    }

    /// Offers what they remove, and tells whether that is anything. Obstacles that are too hard
    /// count as removing nothing.
    fn try_obstacles(
        &self,
        obstacles: &[ShareObstacle],
        search: &mut Search,
    ) -> ControlFlow<(), bool> {
        let mut for_constraints = self.squeezed.extra;
        for rival in rivals(obstacles) {
            for_constraints = for_constraints.max(rival.extra);
        }
        let for_kind = if has_rival(obstacles) {
            WITH_A_RIVAL
        } else {
            MIN_EXTRA
        };
        let extra = for_constraints + for_kind + FURTHER_OBSTACLE * (obstacles.len() - 1);
        if !search.wants(extra) {
            return ControlFlow::Continue(false);
        }
        let squeeze = self.squeeze(obstacles);
        if squeeze.victims.is_empty() {
            return ControlFlow::Continue(false);
        }
        if for_constraints >= self.contest.min_extra {
            search.offer(extra, &squeeze)?;
        }
        ControlFlow::Continue(true)
    }

    /// Works out what the obstacles remove. That is nothing if the constraint does as much alone.
    fn squeeze<'b>(&'b self, obstacles: &'b [ShareObstacle<'b>]) -> Squeeze<'b> {
        let Self {
            contest,
            squeezed,
            open,
        } = *self;
        let mut shares = squeezed.shares.clone();
        for obstacle in obstacles {
            shares.retain(|share| !obstacle.forbids(*share));
        }

        // Its own cells keep what some remaining share supports.
        let mut kept = CellDomains::EMPTY;
        for &share in &shares {
            let with_share = open
                .constraint
                .narrowed(&open.supported, squeezed.cells, share);
            kept = kept | open.constraint.supported(&with_share);
        }
        let mut own_victims = open.constraint.candidates(&(open.supported - kept));
        // The step says what such a cell is left with, so the cell also loses what the constraint never allowed.
        own_victims |= open.unsupported_candidates() & CandidateSet::in_cells(own_victims.cells());

        // The other cells lose the digits that it must now take.
        let live = contest.board.candidates();
        let rest = contest.cells() - squeezed.cells;
        let taken =
            (common_digits(&shares) - common_digits(&squeezed.shares)) & live.digits_in(rest);
        let other_victims = CandidateSet::product(taken, rest) & *live;

        Squeeze {
            house: contest.house,
            squeezed,
            open,
            obstacles,
            taken,
            victims: own_victims | other_victims,
        }
    }
}

impl Squeeze<'_> {
    /// Of many shares, only those that clash and those that are left are worth reading.
    fn lists_every_share(&self) -> bool {
        const MAX_LISTED: usize = 4;

        self.squeezed.shares.len() <= MAX_LISTED
    }

    /// Says what the obstacle is, and which shares it forbids.
    fn explain_obstacle(
        &self,
        obstacle: ShareObstacle,
        role: Role,
        forbidden: &[DigitSet],
        board: &Board,
        view: &mut View,
    ) {
        match obstacle {
            ShareObstacle::Confined(digit) => {
                let places = board.places(digit) & self.squeezed.cells;
                view.say(message!(
                    "intersection-places",
                    base = self.house,
                    digit,
                    cells = places
                ));
                if self.lists_every_share() {
                    view.go_on(self.squeezed.listing("shares-confined", forbidden));
                }
                view.marks.mark(Role::Base, digit.among(places));
            }
            ShareObstacle::Rival(rival) => {
                rival.introduce(self.house, role, board, view);
                let clash = self.squeezed.listing("shares-clash", forbidden);
                view.go_on(clash.with("rival", rival.cells).with("house", self.house));
            }
        }
    }

    /// What is left to those cells of the constraint that lose something. `None` if none does.
    fn what_still_fits(&self) -> Option<Message> {
        let narrowed = self.victims.cells() & self.open.cells();
        if narrowed.is_empty() {
            return None;
        }
        let kept = self.open.supported_candidates() - self.victims;
        let cells: Argument = narrowed
            .map(|cell| message!("shares-fit.cell", cell, digits = kept.digits_at(cell)))
            .collect();
        Some(message!("shares-fit", cells))
    }
}

impl Pattern for Squeeze<'_> {
    fn effect(&self) -> Effect {
        Effect::removing(self.victims)
    }

    fn premises(&self) -> Vec<Premise> {
        let premise = |obstacle: &ShareObstacle| match *obstacle {
            ShareObstacle::Confined(digit) => Some(Premise::House(self.house, digit)),
            ShareObstacle::Rival(rival) => rival.premise(),
        };
        self.obstacles.iter().filter_map(premise).collect()
    }

    fn sources(&self) -> Vec<ConstraintSource> {
        let mut sources = vec![self.open.source];
        sources.extend(rivals(self.obstacles).filter_map(Competitor::source));
        sources
    }

    fn explain(&self, board: &Board) -> Explanation {
        let [own_role, obstacle_roles @ ..] = COMPETITOR_ROLES;
        let mut view = View::default();
        if self.lists_every_share() {
            self.squeezed
                .introduce(self.house, own_role, board, &mut view);
        } else {
            words::introduce(self.open, own_role, board, &mut view);
        }
        let mut shares = self.squeezed.shares.to_vec();
        for (&obstacle, role) in self.obstacles.iter().zip(obstacle_roles) {
            let forbidden: Vec<DigitSet> = shares
                .extract_if(.., |share| obstacle.forbids(*share))
                .collect();
            self.explain_obstacle(obstacle, role, &forbidden, board, &mut view);
        }
        view.say(self.squeezed.listing("shares-left", &shares));
        if !self.taken.is_empty() {
            view.go_on(message!(
                "shares-take",
                digits = self.taken,
                house = self.house
            ));
        }
        if let Some(sentence) = self.what_still_fits() {
            view.go_on(sentence);
        }
        view.marks.shade_houses(Role::House, [self.house]);
        let id = if has_rival(self.obstacles) {
            "name-clash"
        } else {
            "name-confined-digit"
        };
        view.named(message!(id, of = words::heading_variant(&self.sources())))
    }
}
