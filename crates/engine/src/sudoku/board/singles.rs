//! Changing a board, and placing the singles that follow.
//!
//! Most of the generator's time is spent here, so this is the only code compiled once per size.

use super::{Agenda, Board, Contradiction, MET, OPTIONS, Singles, decode, place_constraint};
use crate::sudoku::cell::{Digits, Positions, UnitKind};
use crate::sudoku::set::Member;
use crate::sudoku::size::MAX_SIDE;
use crate::sudoku::{Candidate, Digit, Grid, Size};

/// Calls a method of the [`Editor`] for the board's size.
macro_rules! edit {
    ($board:ident.$method:ident($($argument:expr),*)) => {
        match $board.size {
            Size::Four => Editor::<0>::$method($board, $($argument),*),
            Size::Nine => Editor::<1>::$method($board, $($argument),*),
            Size::Sixteen => Editor::<2>::$method($board, $($argument),*),
            Size::TwentyFive => Editor::<3>::$method($board, $($argument),*),
        }
    };
}

impl Board {
    /// Starts again from the clues of `grid`, and forgets every save. Fails if two clues clash.
    pub fn load(&mut self, grid: &Grid) -> Result<(), Contradiction> {
        self.saved.clear();
        edit!(self.load(grid.values()))
    }

    /// Writes a candidate in, unless its cell is already placed.
    pub fn place(&mut self, candidate: Candidate) {
        if self.is_open(candidate.cell) {
            debug_assert!(self.has(candidate));
            edit!(self.place(candidate));
        }
    }

    /// Rubs a candidate out, if it is still there.
    pub fn eliminate(&mut self, candidate: Candidate) {
        if self.has(candidate) {
            edit!(self.eliminate(candidate));
        }
    }

    /// Places singles until none is left, and tells which kinds that took. A hidden single is
    /// placed only when there is no naked one.
    pub fn place_singles(&mut self, allowed: Singles) -> Result<Option<Singles>, Contradiction> {
        edit!(self.place_singles(allowed))
    }
}

/// An [`Agenda`] whose length can stay in a register.
struct Stack<'a> {
    constraints: &'a mut [u16],
    len: usize,
}

impl<'a> Stack<'a> {
    #[inline(always)]
    fn new(agenda: &'a mut Agenda) -> Self {
        Self { constraints: &mut agenda.constraints, len: agenda.len }
    }

    /// Always writes, and only then decides whether to keep: a branch here would be unpredictable.
    #[inline(always)]
    fn push_if_forced(&mut self, constraint: usize, mask: u32) {
        self.constraints[self.len] = constraint as u16;
        self.len += usize::from(mask & mask.wrapping_sub(1) == 0);
    }
}

/// A board's parts, for the size at this index of [`Size::ALL`].
struct Editor<'a, const SIZE: usize> {
    masks: &'a mut [u32],
    naked: Stack<'a>,
    hidden: Stack<'a>,
}

impl<const SIZE: usize> Editor<'_, SIZE> {
    const SIZE: Size = Size::ALL[SIZE];

    #[inline(always)]
    fn with(board: &mut Board, change: impl FnOnce(&mut Editor<SIZE>)) {
        let mut editor = Editor {
            masks: &mut board.masks[..4 * Self::SIZE.cell_count()],
            naked: Stack::new(&mut board.naked),
            hidden: Stack::new(&mut board.hidden),
        };
        change(&mut editor);
        (board.naked.len, board.hidden.len) = (editor.naked.len, editor.hidden.len);
    }

    fn load(board: &mut Board, values: &[u8]) -> Result<(), Contradiction> {
        let size = Self::SIZE;
        let mut taken = [[Digits::EMPTY; MAX_SIDE]; 3];
        board.masks.fill(0);
        board.open_cells = size.cell_count();
        (board.naked.len, board.hidden.len) = (0, 0);
        for (&cell, &value) in size.cells().iter().zip(values).filter(|&(_, &value)| value != 0) {
            let digit = Digit::from_value(value);
            for kind in UnitKind::ALL {
                let constraint = place_constraint(size, cell.unit(kind), digit);
                if board.masks[constraint] == MET {
                    return Err(Contradiction { constraint });
                }
                board.masks[constraint] = MET;
                taken[kind as usize][cell.unit(kind).number].insert(digit);
            }
            board.masks[cell.index(size)] = placed(digit);
            board.open_cells -= 1;
        }
        Self::with(board, |editor| {
            for (&cell, _) in size.cells().iter().zip(values).filter(|&(_, &value)| value == 0) {
                let taken_in = |kind| taken[kind as usize][cell.unit(kind).number];
                let free =
                    UnitKind::ALL.into_iter().fold(size.all(), |free, kind| free - taken_in(kind));
                editor.masks[cell.index(size)] = free.mask();
                editor.naked.push_if_forced(cell.index(size), free.mask());
                for digit in free {
                    for kind in UnitKind::ALL {
                        editor.masks[place_constraint(size, cell.unit(kind), digit)] |=
                            1 << cell.position(kind);
                    }
                }
            }
            for constraint in size.cell_count()..editor.masks.len() {
                editor.hidden.push_if_forced(constraint, editor.masks[constraint]);
            }
        });
        Ok(())
    }

    #[inline(always)]
    fn strike_from_cell(&mut self, Candidate { cell, digit }: Candidate) {
        let constraint = cell.index(Self::SIZE);
        self.masks[constraint] &= !(1 << digit.index());
        self.naked.push_if_forced(constraint, self.masks[constraint]);
    }

    #[inline(always)]
    fn strike_from_unit(&mut self, Candidate { cell, digit }: Candidate, kind: UnitKind) {
        let constraint = place_constraint(Self::SIZE, cell.unit(kind), digit);
        self.masks[constraint] &= !(1 << cell.position(kind));
        self.hidden.push_if_forced(constraint, self.masks[constraint]);
    }

    #[inline(always)]
    fn strike_from_units(&mut self, candidate: Candidate) {
        self.strike_from_unit(candidate, UnitKind::Row);
        self.strike_from_unit(candidate, UnitKind::Column);
        self.strike_from_unit(candidate, UnitKind::Box);
    }

    /// Meets the constraint that puts `winner`'s digit in its unit of this kind.
    #[inline(always)]
    fn claim_unit(&mut self, winner: Candidate, kind: UnitKind, others: [UnitKind; 2]) {
        let Candidate { cell, digit } = winner;
        let unit = cell.unit(kind);
        let mask =
            std::mem::replace(&mut self.masks[place_constraint(Self::SIZE, unit, digit)], MET);
        for position in Positions::from_bits(mask).without(cell.position(kind)) {
            let rival = Candidate { cell: Self::SIZE.cell_in(unit, position), digit };
            self.strike_from_cell(rival);
            self.strike_from_unit(rival, others[0]);
            self.strike_from_unit(rival, others[1]);
        }
    }

    fn eliminate(board: &mut Board, candidate: Candidate) {
        Self::with(board, |editor| {
            editor.strike_from_cell(candidate);
            editor.strike_from_units(candidate);
        });
    }

    fn place(board: &mut Board, winner: Candidate) {
        use UnitKind::{Box, Column, Row};
        let Candidate { cell, digit } = winner;
        board.open_cells -= 1;
        Self::with(board, |editor| {
            let mask = std::mem::replace(&mut editor.masks[cell.index(Self::SIZE)], placed(digit));
            for digit in Digits::from_bits(mask).without(digit) {
                editor.strike_from_units(Candidate { cell, digit });
            }
            editor.claim_unit(winner, Box, [Row, Column]);
            editor.claim_unit(winner, Row, [Column, Box]);
            editor.claim_unit(winner, Column, [Row, Box]);
        });
    }

    fn place_singles(
        board: &mut Board,
        allowed: Singles,
    ) -> Result<Option<Singles>, Contradiction> {
        let mut needed = None;
        while !board.is_solved() {
            let (agenda, kind) = if board.naked.len > 0 {
                (&mut board.naked, needed.unwrap_or(Singles::Naked))
            } else if allowed == Singles::All && board.hidden.len > 0 {
                (&mut board.hidden, Singles::All)
            } else {
                break;
            };
            agenda.len -= 1;
            let constraint = usize::from(agenda.constraints[agenda.len]);
            let mask = board.masks[constraint];
            if mask & OPTIONS != 0 {
                needed = Some(kind);
                Self::place(board, decode(Self::SIZE, constraint, mask.trailing_zeros() as usize));
            } else if mask == 0 {
                return Err(Contradiction { constraint });
            }
        }
        Ok(needed)
    }
}

/// The mask of a cell that holds `digit`.
fn placed(digit: Digit) -> u32 {
    MET | (digit.index() as u32) << MAX_SIDE
}
