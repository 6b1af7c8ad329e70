//! Which items stay: the solution's, those that they mention, those that these mention, and so on.

use super::items::{Item, Kind};
use super::mentions::{any_call, defined_names, Call, Mentions, Splices};
use super::scopes::Scopes;
use crate::paste::scanner::{inside, text_before, Token};
use std::collections::{BTreeSet, HashMap, HashSet};

/// The attributes by which an item takes effect, though no code names it.
const LINKED_UNNAMED: [&str; 4] = ["global_allocator", "no_mangle", "export_name", "used"];

/// For each item, whether it stays. `wanted` names count as mentioned in every module that stays.
/// A crate that is `absent` is imported only if some code names it.
pub fn reach<'a>(
    items: &'a [Item<'a>],
    wanted: &'a BTreeSet<String>,
    absent: &[String],
) -> Vec<bool> {
    let imports_absent_crate = |item: &Item| {
        let name = match (&item.import, item.header()) {
            (Some(import), _) => import.path[0].text,
            (None, [first, _, name, ..]) if first.text == "extern" => name.text,
            _ => return false,
        };
        absent.iter().any(|it| it == name)
    };
    let mut reach = Reach::new(items, wanted);
    for (index, item) in items.iter().enumerate() {
        if !item.is_in_library && item.kind != Kind::Test {
            reach.keep(index);
        }
    }
    while !reach.unread.is_empty() {
        while let Some(index) = reach.unread.pop() {
            reach.read(index);
        }
        for (index, item) in items.iter().enumerate() {
            if !reach.stays[index] && reach.is_needed(index) && !imports_absent_crate(item) {
                reach.keep(index);
            }
        }
    }
    reach.stays
}

struct Reach<'a> {
    items: &'a [Item<'a>],
    wanted: &'a BTreeSet<String>,
    scopes: Scopes<'a>,
    /// The names of the traits that have a member of this name.
    traits_with: HashMap<&'a str, Vec<&'a str>>,
    /// For each `impl` and macro call, the types and traits that it is about.
    subjects: Vec<Vec<usize>>,
    stays: Vec<bool>,
    unread: Vec<usize>,
    calls: HashSet<Call<'a>>,
    /// Each macro with the modules in which it has been read.
    expanded: HashSet<(usize, usize)>,
    /// The modules that a macro got as arguments. Nobody knows which paths lead into them, so any
    /// word of the code that stays may name one of their items.
    spliced: Vec<usize>,
    words: HashSet<&'a str>,
}

impl<'a> Reach<'a> {
    fn new(items: &'a [Item<'a>], wanted: &'a BTreeSet<String>) -> Self {
        let scopes = Scopes::new(items);
        let mut traits_with: HashMap<_, Vec<_>> = HashMap::new();
        for (index, item) in items.iter().enumerate() {
            let (traits, members) = match item.kind {
                Kind::Trait => (vec![item.name], defined_names(inside(item.tokens, item.body))),
                // Any name that such a macro defines may be the trait, or one of its members.
                Kind::MacroCall if scopes.expansion_has(index, "trait") => {
                    let names: Vec<_> = scopes.places_of(index).iter().map(|it| it.1).collect();
                    (names.clone(), names)
                }
                _ => continue,
            };
            for member in members {
                traits_with.entry(member).or_default().extend(&traits);
            }
        }
        Reach {
            items,
            wanted,
            subjects: (0..items.len()).map(|index| subjects(items, &scopes, index)).collect(),
            scopes,
            traits_with,
            stays: vec![false; items.len()],
            unread: Vec::new(),
            calls: HashSet::new(),
            expanded: HashSet::new(),
            spliced: Vec::new(),
            words: HashSet::new(),
        }
    }

    fn keep(&mut self, index: usize) {
        if !std::mem::replace(&mut self.stays[index], true) {
            self.unread.push(index);
            self.keep(self.items[index].parent);
        }
    }

    /// Keeps what an item mentions.
    fn read(&mut self, index: usize) {
        let item = &self.items[index];
        match item.kind {
            Kind::Use => {}
            Kind::Import => {
                self.words.extend(item.import.iter().flat_map(|it| &it.path).map(Token::name));
                let route = self.scopes.route_of(index);
                route.way.into_iter().chain(route.targets).for_each(|step| self.keep(step));
            }
            Kind::Module => {
                for name in self.wanted {
                    let targets = self.scopes.follow(index, &[name]).targets;
                    targets.into_iter().for_each(|target| self.keep(target));
                    self.follow(index, &[name]);
                    any_call(name).into_iter().for_each(|call| self.call(index, call));
                }
            }
            Kind::Impl => drop(self.read_code(item.header(), item.module)),
            _ => {
                item.imports.clone().for_each(|import| self.keep(import));
                self.read_code(item.tokens, item.module);
            }
        }
    }

    /// Tells what the code, or a macro that it calls, may make of an argument.
    fn read_code(&mut self, tokens: &'a [Token<'a>], module: usize) -> Splices {
        let Mentions { paths, macros, mut calls, mut splices } = Mentions::of(tokens);
        self.words.extend(paths.iter().flatten());
        let mut called: Vec<usize> =
            paths.iter().flat_map(|path| self.follow(module, path)).collect();
        called.extend(macros.iter().flat_map(|name| self.scopes.macros_named(name, module)));
        let mut passes_modules = false;
        for index in called.into_iter().filter(|&index| self.items[index].kind == Kind::Macro) {
            self.keep(index);
            // The names in a macro mean what they mean where it is called.
            let inner = match self.expanded.insert((index, module)) {
                true => self.read_code(self.items[index].tokens, module),
                false => Mentions::of(self.items[index].tokens).splices,
            };
            splices.member |= inner.member;
            passes_modules |= inner.module;
        }
        splices.module |= passes_modules;
        if splices.member {
            calls.extend(tokens.iter().flat_map(|token| any_call(token.name())));
        }
        let is_a_name =
            |path: &&Vec<_>| !matches!(path[..], ["self" | "super" | "crate"] | [_, _, ..]);
        for path in paths.iter().filter(|_| passes_modules).filter(is_a_name) {
            let route = self.scopes.follow(module, path);
            self.spliced
                .extend(route.targets.iter().filter(|&&it| self.items[it].kind == Kind::Module));
            route.way.into_iter().chain(route.targets).for_each(|step| self.keep(step));
        }
        calls.into_iter().for_each(|call| self.call(module, call));
        splices
    }

    /// Keeps what a path in code leads to, and returns that.
    fn follow(&mut self, module: usize, path: &[&'a str]) -> Vec<usize> {
        let mut route = self.scopes.follow(module, path);
        // A lone word that matches only a module is a variable.
        let is_module = |&target: &usize| self.items[target].kind == Kind::Module;
        if path.len() == 1 && !route.targets.is_empty() && route.targets.iter().all(is_module) {
            return Vec::new();
        }
        route.way.extend(&route.targets);
        route.way.into_iter().for_each(|step| self.keep(step));
        route.targets
    }

    /// A call needs every trait in scope that has such a member, though it names none.
    fn call(&mut self, module: usize, call: Call<'a>) {
        self.calls.insert(call);
        for name in self.traits_with.get(call.0).cloned().unwrap_or_default() {
            self.follow(module, &[name]);
        }
    }

    /// For the items that no path names.
    fn is_needed(&self, index: usize) -> bool {
        let item = &self.items[index];
        let stays = |other: &usize| self.stays[*other];
        let subjects = &self.subjects[index];
        let is_wanted =
            |tokens: &[Token]| tokens.iter().any(|token| self.wanted.contains(token.text));
        match item.kind {
            _ if self.may_be_spliced(item) => true,
            Kind::Member => self.subjects[item.parent].iter().all(stays) && self.is_called(item),
            Kind::TraitImpl => {
                subjects.iter().all(stays)
                    || (subjects.iter().any(stays) && is_wanted(item.header()))
            }
            Kind::MacroCall | Kind::Other if self.items[item.parent].kind == Kind::Impl => {
                self.subjects[item.parent].iter().all(stays)
            }
            Kind::MacroCall | Kind::Other => {
                stays(&item.module)
                    || self.may_add_methods(index)
                    || (!self.wanted.is_empty()
                        && self.scopes.with_macros(index).into_iter().any(is_wanted))
            }
            Kind::Definition => {
                item.tokens[..item.keyword].iter().any(|it| LINKED_UNNAMED.contains(&it.text))
            }
            Kind::Import => self.is_idle_import_needed(index),
            _ => false,
        }
    }

    fn is_called(&self, member: &Item) -> bool {
        let header = member.header();
        let Some(receiver) = header.iter().rposition(|token| token.text == "self") else {
            return any_call(member.name).iter().any(|call| self.calls.contains(call));
        };
        let takes_arguments = match &header[receiver + 1..] {
            [close, ..] if close.text == ")" => Some(false),
            [comma, next, ..] if comma.text == "," => Some(next.text != ")"),
            _ => None,
        };
        let fits = |call: &Call| takes_arguments.map_or(true, |takes| takes == call.1);
        any_call(member.name).iter().any(|call| fits(call) && self.calls.contains(call))
    }

    fn may_be_spliced(&self, item: &Item) -> bool {
        let is_called = |member: &&str| any_call(member).iter().any(|it| self.calls.contains(it));
        let is_mentioned = || match item.kind {
            Kind::Member | Kind::Test => false,
            Kind::Trait if defined_names(inside(item.tokens, item.body)).iter().any(is_called) => {
                true
            }
            _ => self.words.contains(item.name),
        };
        self.spliced.iter().any(|&it| self.scopes.is_within(item.module, it)) && is_mentioned()
    }

    /// Whether a macro call may hold an `impl` for a type that stays. Rustc might not miss it: a
    /// call could go to a `Deref`'s method, and a `Drop` could just not happen.
    fn may_add_methods(&self, index: usize) -> bool {
        let (item, subjects) = (&self.items[index], &self.subjects[index]);
        let staying: Vec<_> = subjects.iter().filter(|&&it| self.stays[it]).collect();
        let names_a_foreign_type = || {
            let after_name = item.tokens.iter().position(|it| it.text == "!").unwrap_or(0);
            let arguments = Mentions::of(&item.tokens[after_name..]).paths;
            let is_unknown =
                |path: &Vec<_>| self.scopes.follow(item.module, path).targets.is_empty();
            arguments.iter().any(is_unknown)
        };
        let is_for_one_that_stays = staying.len() == subjects.len()
            || staying.iter().any(|&&it| self.items[it].kind != Kind::Trait)
            || (!staying.is_empty() && names_a_foreign_type());
        is_for_one_that_stays && self.scopes.expansion_has(index, "impl")
    }

    /// An import that nobody names may bring a trait or an enum's variants into scope. It stays if
    /// that costs only its own line.
    fn is_idle_import_needed(&self, index: usize) -> bool {
        let item = &self.items[index];
        let last = item.import.as_ref().and_then(|import| import.path.last());
        let may_be_a_trait = last.is_some_and(|last| last.text.starts_with(char::is_uppercase));
        let is_statement = self.items[item.parent].kind == Kind::Use;
        if !self.stays[item.module] || !is_statement || !(may_be_a_trait || item.is_glob()) {
            return false;
        }
        let route = self.scopes.route_of(index);
        let has_variants = route.targets.iter().any(|&it| self.items[it].kind == Kind::Type);
        (item.is_glob() && has_variants)
            || route.way.iter().chain(&route.targets).all(|&it| self.stays[it])
    }
}

/// The types and traits that an `impl` or a macro call is about.
fn subjects(items: &[Item], scopes: &Scopes, index: usize) -> Vec<usize> {
    let item = &items[index];
    let mut paths = HashSet::new();
    match item.kind {
        Kind::Impl | Kind::TraitImpl => {
            let (generics, rest) = split_generics(&item.header()[1..]);
            let before_bounds = rest.split(|token| token.text == "where").next().unwrap_or(rest);
            let is_parameter = |name: &str| {
                let declares = |at| matches!(text_before(generics, at, 1), "<" | "," | "const");
                (0..generics.len()).any(|at| generics[at].text == name && declares(at))
            };
            paths = Mentions::of(before_bounds).paths;
            paths.retain(|path| !is_parameter(path[0]));
        }
        Kind::MacroCall | Kind::Other => {
            let expansion = scopes.with_macros(index);
            paths.extend(expansion.into_iter().flat_map(|tokens| Mentions::of(tokens).paths));
        }
        _ => {}
    }
    let targets = paths.iter().flat_map(|path| scopes.follow(item.module, path).targets);
    let is_a_subject = |it: &Item| matches!(it.kind, Kind::Type | Kind::Trait | Kind::MacroCall);
    targets.filter(|&target| is_a_subject(&items[target])).collect()
}

/// The `<T: Ord>` that follows an `impl`, and the rest.
fn split_generics<'a, 'b>(tokens: &'a [Token<'b>]) -> (&'a [Token<'b>], &'a [Token<'b>]) {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "<" => depth += 1,
            _ if depth == 0 => return tokens.split_at(at),
            ">" => depth -= 1,
            _ => {}
        }
    }
    (tokens, &[])
}
