//! The shop: shelves of wares, and a preview of the one picked.

use crate::arcade::games::{self, GameId};
use crate::arcade::player::Player;
use crate::arcade::rewards::{Price, Shelf, Ware, buy, owns, wear, worn};
use crate::arcade::sound::Sound;
use crate::arcade::text::Phrase;
use crate::games::choice::{Choice, choices};
use crate::web::platform::assets;
use crate::web::platform::dom::Node;
use crate::web::platform::events::Message;
use crate::web::shell::context::Context;
use crate::web::shell::screen::{Next, Screen};
use crate::web::shell::view::View;

choices! {
    enum Action {
        Buy = "buy",
    }
}

pub struct Shop {
    view: View,
    picked: Ware,
    refusal: Option<Phrase>,
}

impl Shop {
    pub fn new(cx: &Context) -> Self {
        let first_shelf = shelves(cx)[0];
        Self { view: View::mount("shop"), picked: worn(&cx.me, first_shelf), refusal: None }
    }

    fn buy_or_wear(&mut self, cx: &mut Context) {
        let (ware, owned) = (self.picked, owns(&cx.me, self.picked));
        self.refusal = cx.change_me(move |me| buy(me, ware).map(|()| wear(me, ware))).and_then(Result::err);
        cx.play(match (&self.refusal, owned) {
            (Some(_), _) => Sound::Refuse,
            (None, true) => Sound::Click,
            (None, false) => Sound::Buy,
        });
    }

    fn draw_preview(&self, me: &Player) {
        let (ware, preview) = (self.picked, self.view.find(".preview"));
        draw_ware(&preview, ware, me);
        let offer = match (ware.price, owns(me, ware)) {
            (_, true) if !ware.shelf.is_worn => Phrase::new("shop.owned"),
            (_, true) if worn(me, ware.shelf) == ware => Phrase::new("shop.worn"),
            (_, true) => Phrase::new("shop.wear"),
            (Price::Coins(price), false) => Phrase::new("shop.buy").with("count", price),
            (_, false) => Phrase::new("shop.locked"),
        };
        let done = matches!(offer.key.as_str(), "shop.owned" | "shop.worn");
        preview.control(Action::Buy).say(offer).state("aria-disabled", done);
        preview.find(".hint").hint(self.refusal.clone());
    }
}

impl Screen for Shop {
    fn view(&self) -> &View {
        &self.view
    }

    fn handle(&mut self, cx: &mut Context, message: &Message) -> Next {
        match message {
            Message::Changed(_, id) => {
                let mut wares = shelves(cx).into_iter().flat_map(Shelf::wares);
                (self.picked, self.refusal) = (wares.find(|ware| ware.id() == *id).unwrap_or(self.picked), None);
                cx.play(Sound::Click);
            }
            Message::Action(press) if press.action() == Some(Action::Buy) => self.buy_or_wear(cx),
            _ => return Next::Ignore,
        }
        Next::Draw
    }

    fn draw(&mut self, cx: &Context) {
        for (section, shelf) in self.view.find(".shelves").rows("shelf", shelves(cx)) {
            section.find("legend").say(Phrase::of("shelf", shelf.name));
            for (tile, ware) in section.find(".wares").rows("ware", shelf.wares()) {
                draw_ware(&tile, ware, &cx.me);
                tile.find("input").set("value", &ware.id()).check(ware == self.picked);
                let tag = tile.find(".tag");
                tag.flag("data-price", false);
                match (ware.price, owns(&cx.me, ware)) {
                    (_, true) if ware.shelf.is_worn && worn(&cx.me, ware.shelf) == ware => {
                        tag.say(Phrase::new("shop.worn"))
                    }
                    (_, true) => tag.say(Phrase::new("shop.owned")),
                    (Price::Coins(price), false) => tag.flag("data-price", true).say(price),
                    (Price::Raised, false) => tag.say(Phrase::new("shop.from_pet")),
                    (_, false) => tag.say(Phrase::new("shop.locked")),
                };
            }
        }
        self.draw_preview(&cx.me);
    }
}

/// Those of the games that this site offers. If they sell nothing, the shop shows every game's.
fn shelves(cx: &Context) -> Vec<&'static Shelf> {
    let offered = games::shelves(&cx.options.games);
    if offered.is_empty() { games::shelves(GameId::ALL) } else { offered }
}

fn draw_ware(node: &Node, ware: Ware, me: &Player) {
    let secret = ware.price == Price::Secret && !owns(me, ware);
    let unreached = !owns(me, ware) && (ware.shelf.requirement)(ware, me).is_some();
    let picture = (ware.shelf.picture)(ware);
    node.set("data-shelf", ware.shelf.name).flag("data-secret", secret).flag("data-unreached", unreached);
    node.flag("data-owned", owns(me, ware));
    node.find(".swatch").show(picture.is_none()).set("data-ware", &ware.id());
    let image = node.find("img");
    image.show(picture.is_some());
    if let Some((folder, name)) = picture {
        image.set("src", &assets::picture(folder, &name));
    }
    node.find(".name").say(if secret { Phrase::new("shop.mystery") } else { ware.title() });
}
