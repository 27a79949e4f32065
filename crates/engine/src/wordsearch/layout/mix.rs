//! Shares the words among the directions. The quotas are soft: room comes first.

use crate::Rng;
use crate::wordsearch::Direction;

/// How much likelier a direction that is short of its quota is than one that has met it.
const QUOTA_PULL: u32 = 12;
/// The same for diagonals, while together they are ahead of their share and while they lag. They
/// must be served while there is still room for them.
const DIAGONAL_PULLS: [u32; 2] = [8, 28];

/// The weight of each direction. `uses` is always how many words each one has so far.
#[derive(Clone, Copy, Debug)]
pub struct Mix {
    weights: [u32; 8],
    total: u32,
    heaviest_axis: u32,
}

impl Mix {
    pub fn new(weights: [u32; 8]) -> Self {
        let heaviest_axis = by_axis(&weights).into_iter().fold(0, u32::max);
        Self { weights, total: weights.iter().sum(), heaviest_axis }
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

    /// Whether the words lie on two axes, or the weights owe no word to a second one.
    pub fn is_mixed(&self, uses: &[u32; 8]) -> bool {
        let count: u32 = uses.iter().sum();
        let is_owed = (self.total - self.heaviest_axis) * count >= self.total;
        !is_owed || by_axis(uses).into_iter().all(|on_axis| on_axis < count)
    }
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
