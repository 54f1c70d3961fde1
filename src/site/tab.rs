//! The tabs of the page: one for each variant in the table of games, and the Solver.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::game::Variant;

/// A tab of the page. As JSON, it is its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Game(Variant),
    Solver,
}

impl Tab {
    /// Every tab, in the default order.
    pub fn all() -> impl Iterator<Item = Self> {
        Variant::all().map(Self::Game).chain([Self::Solver])
    }

    pub fn name(self) -> &'static str {
        self.game().map_or("solver", |game| game.name)
    }

    pub fn game(self) -> Option<Variant> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    pub fn needs_clues(self) -> bool {
        self.game().is_some_and(|game| game.needs_clues)
    }
}

impl Serialize for Tab {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Tab {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::all().find(|tab| tab.name() == name).ok_or_else(|| {
            let names = Vec::from_iter(Self::all().map(Self::name)).join(", ");
            de::Error::custom(format!("there is no tab \"{name}\"; choose from {names}"))
        })
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Tab {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Tab".into()
    }

    fn json_schema(_generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let names = Vec::from_iter(Self::all().map(Self::name));
        schemars::json_schema!({ "description": "A tab of the page.", "type": "string", "enum": names })
    }
}
