---@meta
-- Senses

senses = {}

---Distances are pixels between feet, and times are ticks.
---@class SenseOptions
---@field range? number How far it sees in full light; 80 by default, and at most 1024.
---@field near? number Within this it is sure at once; 32 by default.
---@field cone? number Degrees; 70 by default.
---@field shape? "cone"|"circles" A chain of circles grows with distance, inside `cone`.
---@field dark? number The share of `range` and `near` that is left for a place in no light; 0.4 by default.
---@field turn? number The degrees by which its gaze turns in a tick; 6 by default.
---@field sweep? number The degrees through which its gaze swings while it stands.
---@field look? number|Place Turns it that way, until it next walks or is turned.
---@field notice? number To be sure of someone at full range, and less when nearer; 60 by default.
---@field forget? number For full suspicion to drain; 180 by default.
---@field memory? number For which it keeps track of someone out of sight; 40 by default.
---@field suspicion? number Sets its meter, from 0 to 1.
---@field hearing? number Multiplies every loudness; 1 by default.
---@field reach? number For the event "reach"; 12 by default.
---@field watches? string|false A team to look for, in place of players and targets.
---@field finds? boolean Whether it notices evidence and is sharpened by caution; true by default.
---@field wary? boolean Shows it as on its guard, whatever its suspicion.
---@field show? boolean Whether its vision is drawn; true by default.
---@field gauge? boolean Whether "?" and "!" are; true by default.
---@field color? Color Of its vision while it is calm.

---Has an actor look and listen, or changes some of how it does. Its `on_sense(self, event, other)` hears of changes.
---@param actor Actor
---@param options? SenseOptions
function senses.set(actor, options) end

---Takes an actor's senses away.
---@param actor Actor
function senses.remove(actor) end

---@class MarkOptions
---@field target? boolean It is looked and listened for, as a player's actor always is.
---@field hidden? boolean It is not seen or heard.
---@field evidence? boolean The first watcher to see it gets the event "find".
---@field harmless? boolean Those who watch its team pass it over.
---@field footsteps? number Multiplies their loudness; 1 by default.
---@field shots? number The loudness of its firing; 160 by default.

---Changes some of how an actor appears to watchers.
---@param actor Actor
---@param options MarkOptions
function senses.mark(actor, options) end

---The zone in which it sees a place or another's feet now, or nil.
---@param actor Actor
---@param place Place
---@return "near"|"far"?
function senses.sees(actor, place) end

---Its meter, from 0 to 1, and whom that is about.
---@param actor Actor
---@return number suspicion
---@return Actor? target
function senses.suspicion(actor) end

---The angle in which it looks, or nil for one without senses.
---@param actor Actor
---@return number
function senses.gaze(actor) end

---Where it last knew someone to be, heard a noise, was called to or found evidence. Nil for one without senses.
---@param actor Actor
---@return { x: number, y: number }
function senses.clue(actor) end

---Whether a watcher who has noticed this actor had it in sight in the last tick.
---@param actor Actor
---@return boolean
function senses.seen(actor) end

---For so many ticks, all see a quarter farther and notice twice as fast. Returns the ticks that are left.
---@param ticks? number
---@return integer
function senses.caution(ticks) end

---Where an actor stands: the point from which it sees, and at which it is seen. Any other place is returned as it is.
---@param actor Place
---@return { x: number, y: number }
function senses.feet(actor) end

---@class NoiseOptions
---@field source? Actor Whose it is; by default the actor at which it is made. Its own team ignores it.
---@field alarm? Place Makes it a call to that place, which only the source's team heeds.
---@field show? boolean Whether a ripple is drawn; true by default, but for an alarm.

---Makes a noise, which watchers hear within `loudness` pixels by the shortest way round walls.
---@param place Place
---@param loudness number At most 1024.
---@param options? NoiseOptions
function noise(place, loudness, options) end

---How many steps of its `route` an actor has begun, since that last started over.
---@param actor Actor
---@return integer?
function kit.route_step(actor) end

---Whether it was drawn in Tiled as a closed shape, and not as a line.
---@param actor Actor
---@return boolean
function kit.is_closed(actor) end

stealth = require "kit.stealth"
