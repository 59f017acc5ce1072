---@meta
-- Actors

---"#rgb", "#rgba", "#rrggbb", "#rrggbbaa", a name such as "red", or { r, g, b, a } from 0 to 1.
---@alias Color string|number[]

---An actor, a bullet, { x = , y = } or { x, y }.
---@alias Place Actor|Bullet|Hit|{ x: number, y: number }|number[]

---@class Paint
---@field color? Color Multiplies the image; white by default.
---@field alpha? number From 0 to 1.
---@field blend? "alpha"|"add"|"multiply"
---@field layer? number|string A number, or one of the map's layers by name. Higher is in front.

---@class Look: Paint
---@field scale? number
---@field sprite? string
---@field frame? integer From 0. Setting it stops the animation.
---@field animation? string
---@field palette? PaletteLike Swaps and cycles its colours.
---@field rotation? number Degrees, clockwise.
---@field flip_x? boolean
---@field flip_y? boolean

---@class Shape
---@field circle? number A radius.
---@field box? number[] { width, height }
---@field capsule? number[] { x1, y1, x2, y2 }
---@field polygon? number[] { x1, y1, x2, y2, ... }, concave or not.
---@field radius? number Of a capsule, or of the corners of a box or a polygon.
---@field x? number From the actor's centre.
---@field y? number
---@field layer? string What it is; "body" by default.
---@field touches? string|string[] The layers that it notices; all by default.

---@class ActorFields: Look, MovementFields
---@field x? number Its centre.
---@field y? number
---@field z? number Pixels above the ground, by which it is drawn higher.
---@field control? integer The player who steers it.
---@field angle? number The way it moves.
---@field speed? number Pixels a tick. For one that a player, a route or a habit moves, its pace.
---@field vx? number
---@field vy? number
---@field accel? number Added to `speed` each tick.
---@field turn? number Added to `angle` each tick.
---@field facing? "right"|"down"|"left"|"up" Follows its motion, and picks its animation.
---@field flying? boolean No wall, height or solid actor stops it.
---@field body? number[] { x, y, width, height } from its centre: what walls stop. By default a box at its feet.
---@field visible? boolean
---@field gone? boolean It is not seen, met, hit or moved, until this is false again. With an id that is remembered.
---@field away? boolean The same, but not remembered. Pages and schedules set it.
---@field team? string
---@field hp? number It dies at 0. Without it, it takes no damage.
---@field radius? number Of its circle on the layer "body".
---@field shapes? Shape[] All its hit shapes. Reading gives a copy.
---@field cell? { x: integer, y: integer }|integer[] The cell that it stands in. Assigning puts it in the middle.
---@field name? string For `actors.named`.
---@field id? string With one, it is remembered across `scene.go`.
---@field kind? string Fixed at its spawn.
---@field on_spawn? fun(self: Actor) Runs as a sequence that ends with the actor.
---@field on_hit? fun(self: Actor, hit: Hit): boolean? Return false to refuse the hit.
---@field on_death? fun(self: Actor): boolean? It is removed when this ends, unless it returns false or gives it hp.
---@field on_enter? fun(self: Actor, other: Actor, layer: string, own_layer: string)
---@field on_stay? fun(self: Actor, other: Actor, layer: string, own_layer: string)
---@field on_leave? fun(self: Actor, other: Actor, layer: string, own_layer: string)
---@field on_bump? fun(self: Actor, side: string, other: Actor?) It has run into a wall, or into `other`.
---@field on_land? fun(self: Actor, other: Actor?) A platformer has landed, perhaps on `other`.
---@field on_step? fun(self: Actor) It has arrived in a cell, on a grid or by `actor:step`.
---@field on_talk? fun(self: Actor, hero: Actor)|false A player has pressed confirm, facing it.
---@field on_touch? fun(self: Actor, hero: Actor)|false A player's actor has walked into it.
---@field on_catch? fun(self: Actor, hero: Actor)|false It has walked into a player's actor.
---@field on_arrive? fun(self: Actor, hero: Actor?)|false The scene has begun, but not by loading.
---@field on_fall_off? fun(self: Actor, side: string) It has wholly left the view, or the map.
---@field on_sense? fun(self: Actor, event: string, other: Actor?) What it sees or hears has changed.
---@field [string] any Your own.

---Anything with a place of its own.
---@class Actor: ActorFields
---@field x number
---@field y number
---@field alive boolean Once false, only `x`, `y`, its name, id and kind and your own fields remain.
---@field level number Of the ground under it. A field of your own named `level`, `grounded` or `moving` comes first.
---@field grounded boolean Whether it stands on something.
---@field moving boolean Whether it is walking, or is between cells.
---@field [string] any
local Actor = {}

---Starts a sequence that ends when the actor does.
---@param fn function
---@param ... any
---@return Sequence
function Actor:run(fn, ...) end

---Takes it out of the scene, without `on_death`.
function Actor:remove() end

---Moves it now, sliding along walls, and returns false if one was in the way.
---@param dx number
---@param dy number
---@return boolean
function Actor:move(dx, dy) end

---Walks a route once, ahead of its player and its habit. The sequence returns whether it got to the end.
---@param route Route
---@return Sequence
function Actor:walk(route) end

---Walks by a shortest path to a cell, or to a place or an actor. The sequence returns whether it arrived.
---@param x integer
---@param y integer
---@param options? WalkToOptions
---@return Sequence
---@overload fun(self: Actor, place: Place, options?: WalkToOptions): Sequence
function Actor:walk_to(x, y, options) end

---Sets off for the next cell, by default the one that it faces. False if that is blocked, or it is between cells.
---@param direction? Direction
---@return boolean
function Actor:step(direction) end

---Jumps, on the ground or not. Unless it is a platformer, it only hops in `z`.
---@param height? number `jump_height` by default.
function Actor:jump(height) end

---Drops through the one-way platform that it stands on. False if it stands on none.
---@return boolean
function Actor:drop() end

---Ends its walk and its habit, and takes away its velocity.
function Actor:stop() end

---Plays `name_FACING` or `name`, and returns its length in ticks. Without a name it goes back to walking and idling.
---@param name? string
---@return integer
function Actor:play(name) end

---The angle from its centre to a place.
---@param place Place
---@return number
function Actor:angle_to(place) end

---The distance from its centre to a place.
---@param place Place
---@return number
function Actor:distance_to(place) end

actors = {}

---Makes an actor.
---@param fields? ActorFields
---@return Actor
function actors.spawn(fields) end

---Gives defaults, methods and handlers to actors of this kind, and to the map's objects of this class.
---@param name string
---@param class? ActorFields
---@return Actor class
function actors.kind(name, class) end

---The oldest actor with this name, or nil.
---@param name string
---@return Actor
function actors.named(name) end

---@class ActorFilter
---@field team? string
---@field kind? string
---@field layer? string|string[] Only actors with a shape on it.

---A list, oldest first.
---@param filter? ActorFilter
---@return Actor[]
function actors.all(filter) end

---How many there are.
---@param filter? ActorFilter
---@return integer
function actors.count(filter) end

---Those with a shape, or else a centre, within `distance`, oldest first. An actor is not near itself.
---@param place Place
---@param distance number
---@param filter? ActorFilter
---@return Actor[]
function actors.near(place, distance, filter) end

---The other actor whose centre is nearest.
---@param place Place
---@param filter? ActorFilter
---@return Actor?
function actors.nearest(place, filter) end

---Forgets the actor with this id that earlier scenes left, or all of them, as for a new game.
---@param id? string
function actors.forget(id) end
