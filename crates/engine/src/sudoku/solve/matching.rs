//! Bipartite matching by augmenting paths (Kuhn's algorithm).
//!
//! It spots a grid that asks for more things than it has room for, such as ten digits in nine
//! cells. A search would try every order of them before giving up.

use crate::sudoku::Digit;
use crate::sudoku::board::Board;
use crate::sudoku::cell::{Positions, Unit, UnitKind};
use crate::sudoku::set::Member;
use crate::sudoku::size::MAX_SIDE;

/// Whether some unit cannot seat its digits, or some digit cannot be spread over the grid.
pub fn is_overcrowded(board: &Board) -> bool {
    let size = board.size();
    let side = size.side();
    let seats_digits =
        |unit| can_match(side, &|digit| board.places(unit, Digit::from_index(digit)));
    let spreads = |digit, kind, over| {
        can_match(side, &|number| {
            let unit = Unit { kind, number };
            board.cells_for(unit, digit).map(|cell| cell.unit(over).number).collect()
        })
    };
    let is_roomy = |(kind, next)| {
        board.geometry().units(kind).all(seats_digits)
            && size.all().iter().all(|digit| spreads(digit, kind, next))
    };
    use UnitKind::{Box, Column, Row};
    ![(Row, Column), (Column, Box), (Box, Row)].into_iter().all(is_roomy)
}

/// Whether the items that want a seat can all have a different one.
fn can_match(count: usize, seats_of: &dyn Fn(usize) -> Positions) -> bool {
    let mut occupants = [None; MAX_SIDE];
    (0..count).map(seats_of).filter(|seats| !seats.is_empty()).all(|seats| {
        let mut tried = Positions::EMPTY;
        take_seat(seats, &mut occupants, &mut tried)
    })
}

/// Seats an item, moving others along if need be. An occupant is known by the seats that suit it.
fn take_seat(
    seats: Positions,
    occupants: &mut [Option<Positions>; MAX_SIDE],
    tried: &mut Positions,
) -> bool {
    let free = seats.iter().find(|&seat| occupants[seat].is_none());
    let seat = free.or_else(|| {
        let untried = seats - *tried;
        *tried = *tried | seats;
        untried
            .iter()
            .find(|&seat| occupants[seat].is_some_and(|other| take_seat(other, occupants, tried)))
    });
    seat.inspect(|&seat| occupants[seat] = Some(seats)).is_some()
}
