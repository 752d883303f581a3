//! A technique as users name it and the solver runs it: a handle on one row of the table.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::pattern::Visitor;
use super::table::{SLOTS, TABLE};
use super::{Difficulty, Flow, GO_ON, Search, Survey};
use crate::grid::words::one_of;
use crate::grid::{CellSet, Digit, DigitSet};

/// Techniques that are drawn alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    NakedSingle,
    HiddenSingle,
    Subset,
    Pointing,
    BoxLine,
    Fish,
    Colouring,
    Wing,
    Uniqueness,
    Chain,
    Sets,
    Forcing,
}

type LocalFinder = fn(&Survey, CellSet, &mut Search) -> Flow;
type DigitFinder = fn(&Survey, Digit, &mut Search) -> Flow;

#[derive(Clone, Copy)]
pub(super) enum Finder {
    Board(fn(&Survey, &mut Search) -> Flow),
    /// Depends on one digit's places alone, so it is spared the digits that have not changed.
    OneDigit(DigitFinder),
    /// Is told which cells have changed since it last found nothing. Any new pattern involves one of them.
    Local(LocalFinder),
}

pub(super) struct Row {
    pub id: &'static str,
    pub name: &'static str,
    pub other_names: &'static [&'static str],
    pub group: &'static str,
    pub family: Family,
    /// The easiest and the hardest instance, in tenths.
    pub difficulty: (u8, u8),
    pub finder: Finder,
}

/// A solving technique, such as the X-Wing. Techniques are ordered as in [`Technique::all`], which later
/// versions may add to and reorder.
///
/// ```
/// use sudoku_explain::Technique;
///
/// let technique: Technique = "XY-Wing".parse()?;
/// assert_eq!((technique.id(), technique.name()), ("y-wing", "Y-Wing"));
/// # Ok::<(), sudoku_explain::UnknownTechnique>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Technique(u8);

impl Technique {
    pub(crate) const COUNT: usize = TABLE.len();

    /// Every technique, easiest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its id in JSON and on the command line, such as `x-wing`.
    pub fn id(self) -> &'static str {
        self.row().id
    }

    /// Its name in print, such as `X-Wing`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// The group that it belongs to, such as `classic`.
    pub fn group(self) -> &'static str {
        self.row().group
    }

    fn row(self) -> &'static Row {
        &TABLE[self.index()]
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn other_names(self) -> &'static [&'static str] {
        self.row().other_names
    }

    pub(crate) fn family(self) -> Family {
        self.row().family
    }

    pub(crate) fn easiest(self) -> Difficulty {
        Difficulty::from_tenths(self.row().difficulty.0)
    }

    pub(crate) fn hardest(self) -> Difficulty {
        Difficulty::from_tenths(self.row().difficulty.1)
    }

    pub(crate) fn is_single(self) -> bool {
        matches!(self.family(), Family::NakedSingle | Family::HiddenSingle)
    }

    /// Whether its larger patterns cost far more to search for than its smaller ones.
    pub(crate) fn grows_costly(self) -> bool {
        matches!(self.family(), Family::Sets)
    }

    pub(crate) fn is_last_resort(self) -> bool {
        self.group() == "last-resort"
    }

    /// The techniques that a name stands for: one, a group, or `all`.
    pub(crate) fn select(name: &str) -> Result<Vec<Self>, UnknownTechnique> {
        let key = spelling(name);
        let group: Vec<Self> =
            Self::all().filter(|technique| key == "all" || spelling(technique.group()) == key).collect();
        if group.is_empty() { Ok(vec![name.parse()?]) } else { Ok(group) }
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        [self.id(), self.name()].into_iter().chain(self.other_names().iter().copied())
    }

    /// Offers the visitor each pattern below the ceiling. An exhaustive search wants more than the easiest.
    #[inline]
    pub(crate) fn find(self, survey: &Survey, ceiling: Difficulty, exhaustive: bool, visitor: Visitor) {
        let mut search =
            Search { easiest: self.easiest(), hardest: self.hardest(), ceiling, exhaustive, offered: false, visitor };
        if !search.wants(0) {
            return;
        }
        let _ = match self.row().finder {
            Finder::Board(find) => find(survey, &mut search),
            Finder::Local(find) => self.find_near_changes(find, survey, &mut search),
            Finder::OneDigit(find) => self.find_by_digit(find, survey, &mut search),
        };
    }

    fn find_near_changes(self, find: LocalFinder, survey: &Survey, search: &mut Search) -> Flow {
        let (live, ceiling) = (survey.board.candidates(), search.ceiling.min(self.hardest().plus(1)));
        let failure = survey.memory.local_failure(SLOTS[self.index()], search.wants_hardest());
        let (earlier, earlier_ceiling) = failure.get();
        let is_relevant = earlier_ceiling >= ceiling && live.is_within(&earlier);
        let changed = if is_relevant { live.differences(&earlier) } else { CellSet::ALL };
        if !changed.is_empty() {
            find(survey, changed, search)?;
            if !search.offered {
                failure.set((*live, ceiling));
            }
        }
        GO_ON
    }

    fn find_by_digit(self, find: DigitFinder, survey: &Survey, search: &mut Search) -> Flow {
        // Finding a digit's misfits costs more than looking for its intersections, and less than anything harder.
        let is_cheap = matches!(self.family(), Family::Pointing | Family::BoxLine);
        for digit in if is_cheap { DigitSet::ALL } else { survey.digits_with_misfits() } {
            let (failure, places) = (survey.memory.digit_failure(SLOTS[self.index()], digit), survey.places(digit));
            let (earlier, earlier_ceiling) = failure.get();
            if earlier != places || earlier_ceiling < search.ceiling || search.exhaustive {
                search.offered = false;
                find(survey, digit, search)?;
                if !search.offered {
                    failure.set((places, search.ceiling));
                }
            }
        }
        GO_ON
    }
}

/// A name without case, punctuation or American spelling.
fn spelling(name: &str) -> String {
    let letters: String = name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
    letters.replace("color", "colour")
}

/// A name that is neither a technique nor a group. Its message suggests the nearest ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownTechnique {
    name: String,
}

impl fmt::Display for UnknownTechnique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let typed = spelling(&self.name);
        let likeness = |name: &str| strsim::normalized_damerau_levenshtein(&typed, &spelling(name));
        let by_name =
            Technique::all().map(|technique| (technique.names().map(likeness).fold(0.0, f64::max), technique.id()));
        let mut nearest: Vec<(f64, &str)> =
            by_name.chain(Technique::all().map(|technique| (likeness(technique.group()), technique.group()))).collect();
        nearest.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
        nearest.dedup();
        let close = nearest.iter().take(3).filter(|(likeness, _)| *likeness >= 0.5 && *likeness > nearest[0].0 - 0.1);
        write!(f, "there is no technique {:?}; ", self.name)?;
        match one_of(close.map(|(_, id)| id)) {
            none if none.is_empty() => f.write_str("`sudosolve techniques` lists them"),
            suggestions => write!(f, "did you mean {suggestions}?"),
        }
    }
}

impl std::error::Error for UnknownTechnique {}

impl FromStr for Technique {
    type Err = UnknownTechnique;

    /// Accepts the id, the name or another name, in any letter case.
    fn from_str(name: &str) -> Result<Self, UnknownTechnique> {
        let by_id = Self::all().find(|technique| technique.id() == name);
        let found = by_id.or_else(|| {
            let key = spelling(name);
            let is_named = |known: &str| key == spelling(known) || key.strip_suffix('s') == Some(&spelling(known));
            Self::all().find(|technique| technique.names().any(is_named))
        });
        found.ok_or_else(|| UnknownTechnique { name: name.chars().take(60).collect() })
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Debug for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
