//! How two close words line up.
//!
//! Two words are within two edits when deleting letters from each leaves the same remainder: a replacement
//! deletes one place from both, an insertion from one alone. Several such cuts may work. [`align`] picks one,
//! which lets the builder find each pair in exactly one bucket.

/// The places deleted from a word, in rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    None,
    One(usize),
    Two(usize, usize),
}

impl Cut {
    pub fn deletes(self, place: usize) -> bool {
        match self {
            Self::None => false,
            Self::One(only) => place == only,
            Self::Two(first, second) => place == first || place == second,
        }
    }
}

/// The cuts that make `a` and `b` equal with the fewest edits, if that takes one or two.
///
/// `a` must not be the shorter word.
#[inline]
pub(crate) fn align<T: PartialEq>(a: &[T], b: &[T]) -> Option<(Cut, Cut)> {
    // An edit can always be made at the first place where the words differ. The cases try each kind of edit there.
    let first = shared_start(a, b);
    let a_rest = a.get(first + 1..)?;
    match a.len() - b.len() {
        0 => {
            let b_rest = &b[first + 1..];
            let second = first + 1 + shared_start(a_rest, b_rest);
            if second == a.len() {
                // One replacement: cat, cot.
                Some((Cut::One(first), Cut::One(first)))
            } else if same(&a[second + 1..], &b[second + 1..]) {
                // Two replacements: cat, hag.
                Some((Cut::Two(first, second), Cut::Two(first, second)))
            } else if let Some(extra) = extra_letter(&b[first..], a_rest) {
                // A removal, and later an addition: slip, lips.
                Some((Cut::One(first), Cut::One(first + extra)))
            } else {
                // An addition, and later a removal: lips, slip.
                extra_letter(&a[first..], b_rest).map(|extra| (Cut::One(first + extra), Cut::One(first)))
            }
        }
        1 => {
            let second = first + shared_start(a_rest, &b[first..]);
            if second == b.len() {
                // One removal: coat, cat.
                Some((Cut::One(first), Cut::None))
            } else if same(&a[second + 2..], &b[second + 1..]) {
                // A removal, and later a replacement: coat, cab.
                Some((Cut::Two(first, second + 1), Cut::One(second)))
            } else {
                // A replacement, and later a removal: cart, bat.
                extra_letter(a_rest, &b[first + 1..])
                    .map(|extra| (Cut::Two(first, first + 1 + extra), Cut::One(first)))
            }
        }
        // Two removals: coast, cat.
        2 => extra_letter(a_rest, &b[first..]).map(|extra| (Cut::Two(first, first + 1 + extra), Cut::None)),
        _ => None,
    }
}

/// The last place whose deletion turns `longer` into `shorter`, which has one letter less.
fn extra_letter<T: PartialEq>(longer: &[T], shorter: &[T]) -> Option<usize> {
    let place = shared_start(longer, shorter);
    same(&longer[place + 1..], &shorter[place..]).then_some(place)
}

fn shared_start<T: PartialEq>(a: &[T], b: &[T]) -> usize {
    a.iter().zip(b).take_while(|(x, y)| x == y).count()
}

/// Equality of slices of one length. Words are too short for a call to `memcmp` to pay.
fn same<T: PartialEq>(a: &[T], b: &[T]) -> bool {
    a.iter().zip(b).all(|(x, y)| x == y)
}
