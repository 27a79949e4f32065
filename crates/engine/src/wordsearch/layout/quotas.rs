//! Shares the words among the directions. The quotas are soft: room comes first.

use crate::Rng;
use crate::wordsearch::Direction;

/// How much likelier a direction that is short of its quota is than one that has met it.
const QUOTA_PULL: u32 = 12;
/// The same for diagonals, while together they are ahead of their share and while they lag. They
/// must be served while there is still room for them.
const DIAGONAL_PULLS: [u32; 2] = [8, 28];

// Sets of directions, one bit each in the order of `Direction::ALL`.
const STRAIGHT: u8 = 0b0000_1111;
const BACKWARDS: u8 = 0b1010_1010;

/// The weight of each direction. `uses` is always how many words each one has so far.
#[derive(Clone, Copy, Debug)]
pub struct Quotas {
    weights: [u32; 8],
    total: u32,
    heaviest_axis: u32,
    /// The directions of each family that must be used, one bit each. 0 is no such family.
    families: [u8; 3],
}

impl Quotas {
    pub fn new(weights: [u32; 8], requires_families: bool) -> Self {
        let heaviest_axis = by_axis(&weights).into_iter().fold(0, u32::max);
        let allowed = if requires_families { bits_of(&weights) } else { 0 };
        // A backward word counts as straight or diagonal only where no forward one is allowed.
        let forward_if_any = |family: u8| match family & allowed & !BACKWARDS {
            0 => family & allowed,
            forward => forward,
        };
        let families = [forward_if_any(STRAIGHT), forward_if_any(!STRAIGHT), BACKWARDS & allowed];
        Self { weights, total: weights.iter().sum(), heaviest_axis, families }
    }

    /// How many required families no word uses. Fewer words than families need one family each.
    pub fn missing_families(&self, uses: &[u32; 8]) -> usize {
        if self.families == [0; 3] {
            return 0;
        }
        let count = |among: u8| self.families.iter().filter(|&family| family & among != 0).count();
        let words = uses.iter().sum::<u32>() as usize;
        count(u8::MAX).min(words).saturating_sub(count(bits_of(uses)))
    }

    /// The odds for a word that is forced into a slot: those of the missing families, if any.
    pub fn odds_when_forced(&self, uses: &[u32; 8]) -> Odds {
        let used = bits_of(uses);
        let missing = self.families.iter().filter(|&family| family & used == 0);
        let wanted = missing.fold(0, |all, family| all | family);
        let is_wanted = |index: usize| wanted == 0 || wanted >> index & 1 == 1;
        let odds: [u32; 8] =
            std::array::from_fn(|index| if is_wanted(index) { self.weights[index] } else { 0 });
        Odds { total: odds.iter().sum(), odds }
    }

    /// The directions that may be used.
    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|direction| self.weights[direction.index()] > 0)
    }

    /// The odds of each direction for the next of `count` words.
    #[inline]
    pub fn odds(&self, uses: &[u32; 8], count: usize) -> Odds {
        let diagonal = |counts: &[u32; 8]| counts[4..].iter().sum::<u32>();
        let lags =
            diagonal(uses) * self.total <= diagonal(&self.weights) * uses.iter().sum::<u32>();
        let pulls = [QUOTA_PULL, DIAGONAL_PULLS[usize::from(lags)]];
        let odds: [u32; 8] = std::array::from_fn(|index| {
            let weight = self.weights[index];
            (weight * count as u32).saturating_sub(uses[index] * self.total) * pulls[index / 4]
                + weight
        });
        Odds { total: odds.iter().sum(), odds }
    }

    /// Whether one more word in `direction` brings it nearer to its share.
    pub fn wants(&self, direction: Direction, uses: &[u32; 8]) -> bool {
        let count = uses.iter().sum::<u32>() + 1;
        uses[direction.index()] * self.total < self.weights[direction.index()] * count
    }

    /// Whether the words use each required family, and lie on two axes if the weights owe a word
    /// to a second one.
    pub fn is_mixed(&self, uses: &[u32; 8]) -> bool {
        let count: u32 = uses.iter().sum();
        let is_owed = (self.total - self.heaviest_axis) * count >= self.total;
        (!is_owed || by_axis(uses).into_iter().all(|on_axis| on_axis < count))
            && self.missing_families(uses) == 0
    }
}

/// One bit for each direction whose count is above 0.
fn bits_of(counts: &[u32; 8]) -> u8 {
    counts.iter().rev().fold(0, |bits, &count| bits << 1 | u8::from(count > 0))
}

fn by_axis(counts: &[u32; 8]) -> [u32; 4] {
    std::array::from_fn(|axis| counts[2 * axis] + counts[2 * axis + 1])
}

/// A lottery among the directions, in which each is drawn at most once.
pub struct Odds {
    odds: [u32; 8],
    total: u32,
}

impl Odds {
    #[inline]
    pub fn draw(&mut self, rng: &mut Rng) -> Option<Direction> {
        if self.total == 0 {
            return None;
        }
        let ticket = rng.below(self.total);
        let (mut sum, mut index) = (0, 0);
        for odds in &self.odds[..7] {
            sum += odds;
            index += usize::from(sum <= ticket);
        }
        self.total -= std::mem::take(&mut self.odds[index]);
        Some(Direction::ALL[index])
    }
}
