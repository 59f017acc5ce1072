// Where actors stand among the cells. A scene without a map has square cells of 16 pixels, all of them open.
#pragma once

#include "content/lattice.h"
#include "sim/actors.h"

const Lattice *occupancy_lattice(const Scene *scene);
// The cell of its foot.
Cell occupancy_cell(const Scene *scene, const Actor *actor);
// Where its centre is when it stands in the middle of a cell.
Point occupancy_place(const Scene *scene, const Actor *actor, Cell cell);
// Whether it is solid, and covers the cell or is on its way into it.
bool occupancy_covers(const Scene *scene, const Actor *actor, Cell cell);
// A solid actor, other than `except` and those whom a bridge parts from it, that covers the cell or is on its way into
// it; 0 when there is none.
Handle occupancy_holder(Scene *scene, Cell cell, Handle except);
// Half a cell's size: what a solid actor must reach to cover the cell, and what a step between cells must get through.
Box occupancy_core(const Lattice *lattice, Cell cell);
