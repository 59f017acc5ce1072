---@meta
-- Random numbers and angles

random = {}

---A whole number from `low` to `high`, or from 1 to the only argument.
---@param low integer
---@param high? integer
---@return integer
function random.int(low, high) end

---A number from `low` up to `high`, from 0 up to the only argument, or from 0 up to 1.
---@param low? number
---@param high? number
---@return number
function random.float(low, high) end

---True with this probability.
---@param probability number From 0 to 1.
---@return boolean
function random.chance(probability) end

---One item of a list.
---@generic T
---@param list T[]
---@return T
function random.pick(list) end

---Shuffles a list in place, and returns it.
---@generic T
---@param list T[]
---@return T[]
function random.shuffle(list) end

---Starts the stream again from a seed.
---@param seed integer|string
function random.seed(seed) end

---Returns the stream's whole state, after setting it if one is given.
---@param state? integer
---@return integer
function random.state(state) end

---Has the functions of `random` as methods: `loot:int(1, 6)`.
---@class RandomStream
---@field int fun(self: RandomStream, low: integer, high?: integer): integer
---@field float fun(self: RandomStream, low?: number, high?: number): number
---@field chance fun(self: RandomStream, probability: number): boolean
---@field pick fun(self: RandomStream, list: any[]): any
---@field shuffle fun(self: RandomStream, list: any[]): any[]
---@field seed fun(self: RandomStream, seed: integer|string)
---@field state fun(self: RandomStream, state?: integer): integer

---The stream of this name, which no other disturbs. It carries on across scenes.
---@param name string
---@return RandomStream
function random.stream(name) end

deg = {}

---The sine of an angle in degrees.
---@param degrees number
---@return number
function deg.sin(degrees) end

---The cosine of an angle in degrees.
---@param degrees number
---@return number
function deg.cos(degrees) end

---The angle of a vector, above -180 and up to 180.
---@param x number
---@param y number
---@return number
function deg.angle(x, y) end

---The vector at an angle.
---@param degrees number
---@param length? number 1 by default.
---@return number x
---@return number y
function deg.vector(degrees, length) end

---The shortest turn from one angle to another.
---@param from number
---@param to number
---@return number
function deg.between(from, to) end
