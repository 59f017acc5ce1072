---@meta
-- Bullets

bullets = {}

---@class BulletKindOptions: Paint
---@field scale? number
---@field sprite? string Without one, a disc of its radius.
---@field frame? integer
---@field animation? string
---@field palette? PaletteLike
---@field radius? number 2 by default.
---@field damage? number 1 by default.
---@field cull? boolean False keeps bullets that leave the play area.
---@field rotate? boolean Point the sprite's right side the way it flies. By default, if the sprite is not square.
---@field pierce? integer|boolean How many actors it passes through; true for all.
---@field range? number Pixels that it flies before it ends.
---@field touches? string|string[] The hit layers that it strikes; "body" by default.
---@field on_hit? fun(bullet: Bullet, hit: Hit): boolean? Runs before the actor's. Return false to refuse the hit.

---@class BulletKind
---@field on_hit? fun(bullet: Bullet, hit: Hit): boolean? The one field that can be assigned.
---@field radius number
---@field damage number
---@field sprite? string

---Makes a kind of bullet. Make each once, and fire it many times.
---@param options? BulletKindOptions
---@return BulletKind
function bullets.kind(options) end

---@class FireOptions
---@field x? number Where they start; by default where `from` is.
---@field y? number
---@field angle? number With `at`, it is added to the aim.
---@field speed? number Pixels a tick; 1 by default.
---@field from? Place An actor or a bullet also gives them its team.
---@field at? Place What to aim at.
---@field count? integer
---@field spread? number Degrees from the first to the last, centred on the angle. 360 is an even ring.
---@field turn? number Degrees a tick.
---@field accel? number Added to the speed each tick.
---@field distance? number How far out each starts.
---@field color? Color In place of the kind's.
---@field team? string "enemy" when nothing gives one.
---@field range? number In place of the kind's.
---@field pierce? integer|boolean In place of the kind's.

---Fires one or many.
---@param kind BulletKind
---@param options? FireOptions
---@return BulletGroup
function bullets.fire(kind, options) end

---@class BulletFilter
---@field kind? BulletKind
---@field team? string

---How many are alive.
---@param filter? BulletFilter
---@return integer
function bullets.count(filter) end

---Removes them, and returns how many there were.
---@param filter? BulletFilter
---@return integer
function bullets.clear(filter) end

---Goes through those alive now, kind by kind and oldest first.
---@param filter? BulletFilter
---@return fun(): Bullet
function bullets.each(filter) end

---@class MoveOptions
---@field angle? number With `at` or `toward`, it is added to the aim.
---@field speed? number
---@field accel? number
---@field turn? number
---@field color? Color
---@field at? Place Each aims from where it is.
---@field toward? Place All take the direction from their middle, and so keep their formation.

---The bullets of one `bullets.fire`.
---@class BulletGroup
---@field alive boolean Whether any is left.
local BulletGroup = {}

---Changes how they all move.
---@param options MoveOptions
---@return BulletGroup self
function BulletGroup:move(options) end

---Removes them, and returns how many there were.
---@return integer
function BulletGroup:remove() end

---How many are left.
---@return integer
function BulletGroup:count() end

---Goes through them in the order fired.
---@return fun(): Bullet
function BulletGroup:each() end

---One bullet. The fields down to `color` can be assigned. Once it is gone, all but `alive` are nil.
---@class Bullet
---@field x number
---@field y number
---@field angle number
---@field speed number
---@field accel number
---@field turn number
---@field color Color
---@field vx number
---@field vy number
---@field age integer Ticks.
---@field kind BulletKind
---@field team string
---@field alive boolean
local Bullet = {}

---Changes how it moves.
---@param options MoveOptions
---@return Bullet self
function Bullet:move(options) end

---Removes it.
function Bullet:remove() end

---What `on_hit` is told.
---@class Hit
---@field bullet Bullet
---@field kind BulletKind
---@field target Actor
---@field by? Actor Who fired it, if still in the scene.
---@field layer string Of the shape that was struck.
---@field damage number A handler may change it.
---@field x number Where the bullet was as they met.
---@field y number
