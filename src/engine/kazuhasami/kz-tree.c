#include "kz-tree.h"

#include <math.h>
#include <pthread.h>

#include "kz-judge.h"
#include "kz-nodes.h"
#include "kz-stop.h"

/* A best-first search. Each visit walks down by value and by a bonus for being little visited, and
 * gives the node where it ends more children: the policy's next moves, each judged by the network.
 */

/* How many children a node has: at first, at first at a root for all cells or for one, and at most.
 */
#define FIRST_WIDTH 4
#define ROOT_WIDTH 32
#define CELL_WIDTH 8
#define MAX_WIDTH 128

/* A node's width doubles when its visits reach the square of the width over this. */
#define WIDENING 8

/* In stones: the bonus for an unvisited child while searching, the malus for one when choosing,
 * and the malus for each thread at work below a child. */
#define CURIOSITY 0.7f
#define DOUBT 1.0f
#define JOSTLE 0.3f

/* Taken from the merit of a move when a neighbouring stone of the hand has more on that cell. */
#define ECHO 2.5f

/* A node's own estimate counts for this many visits. */
#define ESTIMATE_VISITS 1.0f

/* Games vary: in their first moves, a whim of up to this many stones is added to each choice. */
#define OPENING_MOVES 8
#define OPENING_WHIM 0.25f

/* A choice that looks this many stones worse than the best gets the fewest visits. */
#define HOPELESS_GAP 4.0f

/* A thread's stack and the nodes that it may add take memory too. */
#define MAX_THREADS 32

#define LEAST_NODES 50000

typedef struct {
  const KzNet *net;
  const KzState *state;
  const KzLimits *limits;

  gboolean whimsical;
  KzStop stop;
  /* Guards the rest, and is free while the network runs. ThreadSanitizer cannot see a GMutex. */
  pthread_mutex_t mutex;
  KzSurvey *survey;
  KzNode roots[KZ_MAX_REPORTED]; /* one for each choice */
  KzNodes pool;
  guint64 effort; /* nodes, and visits that made none */
} Tree;

/* The way down to the node that a visit grows. */
typedef struct {
  const KzChoice *choice;
  KzNode *nodes[KZ_CELLS + 1];
  int depth;
  int from; /* the new children, as places in the policy's order */
  int to;
} Path;

static KzMove
node_move (const KzNode *node)
{
  return (KzMove){ node->stone, node->cell };
}

static float
whim (const Tree *tree, const KzNode *child)
{
  guint64 bits = kz_scramble ((guint64) tree->limits->seed << 16 | child->stone << 8 | child->cell);

  return OPENING_WHIM * (guint16) bits / G_MAXUINT16;
}

/* The child that is best after adding `bonus` for one with no visits, and less for more. */
static KzNode *
best_child (const Tree *tree, const KzNode *node, float bonus)
{
  gboolean whimsical = tree->whimsical && node == tree->roots;
  KzNode *best = kz_nodes_get (&tree->pool, node->children);
  float best_score = -G_MAXFLOAT;

  KZ_FOR_EACH_CHILD (child, &tree->pool, node) {
    float score = child->value + bonus / sqrtf (1 + child->visits) - JOSTLE * child->pending;

    if (whimsical)
      score += whim (tree, child);
    if (score > best_score) {
      best_score = score;
      best = child;
    }
  }
  return best;
}

/* A value that rests on few visits is likely to be luck. */
static KzNode *
trusted_child (const Tree *tree, const KzNode *node)
{
  return best_child (tree, node, -DOUBT);
}

static int
wanted_width (const KzNode *node, int least)
{
  int width = least;

  while (width < MAX_WIDTH && node->visits - node->cut_visits >= (guint32) width * width / WIDENING)
    width *= 2;
  return width;
}

/* Every choice goes on deepening, and the better it looks, the faster. A root's value is for the
 * other side. */
static int
pick_root (const Tree *tree)
{
  const KzSurvey *survey = tree->survey;
  float best = G_MAXFLOAT, least = G_MAXFLOAT;
  int picked = 0;

  for (int i = 0; i < survey->n_choices; i++)
    best = survey->lines[i].exact ? best : MIN (best, tree->roots[i].value);
  for (int i = 0; i < survey->n_choices; i++) {
    float gap = survey->choices[i].given ? 0 : MIN (tree->roots[i].value - best, HOPELESS_GAP);
    float cost = tree->roots[i].visits * (1 + gap) * (1 + gap);

    if (!survey->lines[i].exact && cost < least) {
      least = cost;
      picked = i;
    }
  }
  return picked;
}

static void
descend (Tree *tree, int root, Path *path)
{
  KzNode *node = &tree->roots[root];
  int least;

  path->choice = &tree->survey->choices[root];
  least = kz_count_bits (path->choice->cells) > 1 ? ROOT_WIDTH : CELL_WIDTH;
  for (path->depth = 0;; path->depth++, least = FIRST_WIDTH) {
    path->nodes[path->depth] = node;
    path->from = node->width;
    path->to = wanted_width (node, least);
    node->visits++;
    node->pending++;
    if (path->to > path->from || !node->children)
      break;
    node = best_child (tree, node, CURIOSITY * sqrtf (sqrtf (node->visits)));
  }
  node->width = path->to;
}

static KzNode
new_node (KzJudge *judge, const KzState *state, KzMove move)
{
  float value = kz_judge_move (judge, state, move);

  return (KzNode){
    .estimate = kz_node_estimate (value), .value = value, .stone = move.stone, .cell = move.cell
  };
}

/* Neighbouring stones on one cell mostly do the same, and would crowd out other ideas. */
static void
muffle_echoes (KzCandidate *moves, int n_moves)
{
  static const float maluses[] = { 0, ECHO }; /* a branch here would be missed half the time */
  gboolean falling = FALSE;

  for (int i = 0; i < n_moves; i++) {
    const KzCandidate *next = &moves[MIN (i + 1, n_moves - 1)];
    gboolean same_cell = next->cell == moves[i].cell;
    gboolean is_echo = falling | (same_cell & (next->merit > moves[i].merit));

    falling = same_cell & (next->merit < moves[i].merit);
    moves[i].merit -= maluses[is_echo];
  }
}

/* Reads only what never changes in the tree, so it needs no lock. */
static int
judge_children (const Tree *tree, KzJudge *judge, const Path *path, KzNode children[MAX_WIDTH])
{
  KzState state = *tree->state;
  KzCandidate moves[KZ_MAX_MOVES];

  int n_children = 0;

  for (int i = 1; i <= path->depth; i++) {
    KzState before = state;

    kz_state_play (&before, node_move (path->nodes[i]), &state);
  }
  if (!state.hand || path->from == path->to)
    return 0;

  int n_moves = kz_judge_rate_moves (judge, &state, moves);

  if (path->depth == 0)
    n_moves = kz_choice_filter (path->choice, moves, n_moves);
  muffle_echoes (moves, n_moves);
  n_moves = kz_candidates_keep_best (moves, n_moves, path->to);
  for (int i = path->from; i < n_moves; i++)
    children[n_children++] = new_node (judge, &state, kz_candidate_move (moves[i]));
  return n_children;
}

/* The best child alone would carry every error of the network to the root, so it is blended with
 * the other visited children and with the node's own estimate. */
static void
revalue (const Tree *tree, KzNode *node, gboolean is_root)
{
  float best = -G_MAXFLOAT, sum = 0, weight = 0;
  float credit = is_root ? 0 : ESTIMATE_VISITS + node->cut_visits;
  float visits = node->visits - node->cut_visits;

  if (!node->children)
    return;
  KZ_FOR_EACH_CHILD (child, &tree->pool, node) {
    float share = (float) child->visits * child->visits;

    best = MAX (best, child->value);
    sum += share * child->value;
    weight += share;
  }

  float reply = (sum + best) / (weight + 1);

  node->value = (credit * node->estimate / KZ_ESTIMATE_ONE - visits * reply) / (credit + visits);
}

/* Called with the lock held. */
static void
visit (Tree *tree, KzJudge *judge, int root)
{
  KzNode children[MAX_WIDTH];
  Path path;

  descend (tree, root, &path);
  pthread_mutex_unlock (&tree->mutex);

  int n_children = judge_children (tree, judge, &path, children);

  pthread_mutex_lock (&tree->mutex);
  kz_nodes_make_room (&tree->pool, tree->roots, tree->survey->n_choices, n_children);
  for (int i = 0; i < n_children; i++)
    kz_nodes_adopt (&tree->pool, path.nodes[path.depth], children[i]);
  tree->survey->nodes += n_children;
  tree->effort += n_children + 1;
  for (int i = path.depth; i >= 0; i--) {
    path.nodes[i]->pending--;
    revalue (tree, path.nodes[i], i == 0);
  }
}

static void
write_lines (Tree *tree)
{
  for (int i = 0; i < tree->survey->n_choices; i++) {
    KzLine *line = &tree->survey->lines[i];
    const KzNode *node = trusted_child (tree, &tree->roots[i]);

    if (line->exact)
      continue;
    *line = (KzLine){ node_move (node), CLAMP (node->value, -KZ_CELLS, KZ_CELLS) };
    while ((node = trusted_child (tree, node)) && line->n_continuation < KZ_MAX_CONTINUATION)
      line->continuation[line->n_continuation++] = node_move (node);
  }
}

static gboolean
goes_on (Tree *tree)
{
  return (!tree->limits->nodes || tree->effort < tree->limits->nodes) &&
         !kz_stop_poll (&tree->stop);
}

static void
start_roots (Tree *tree)
{
  g_autoptr (KzJudge) judge = kz_judge_new (tree->net);

  pthread_mutex_lock (&tree->mutex);
  for (int i = 0; i < tree->survey->n_choices; i++)
    visit (tree, judge, i);
  pthread_mutex_unlock (&tree->mutex);
}

static gpointer
work (gpointer data)
{
  Tree *tree = data;
  g_autoptr (KzJudge) judge = kz_judge_new (tree->net);

  pthread_mutex_lock (&tree->mutex);
  while (goes_on (tree))
    visit (tree, judge, pick_root (tree));
  pthread_mutex_unlock (&tree->mutex);
  return NULL;
}

static int
count_threads (const KzLimits *limits)
{
  return MIN (limits->threads, MAX_THREADS);
}

/* No thread makes a node in a microsecond. Each root and each thread may make a visit too many. */
static double
count_needed_nodes (const KzLimits *limits, int n_roots)
{
  int threads = count_threads (limits);
  double in_time = MAX ((double) limits->deadline - g_get_monotonic_time (), LEAST_NODES) * threads;

  return (limits->nodes ? limits->nodes : in_time) + (n_roots + threads) * MAX_WIDTH + 1;
}

static void
search (Tree *tree, gboolean varied)
{
  tree->whimsical = varied && kz_state_empties (tree->state) > KZ_CELLS - OPENING_MOVES;
  tree->stop = (KzStop){ tree->limits->cancellable, tree->limits->deadline };
  pthread_mutex_init (&tree->mutex, NULL);
  start_roots (tree);
  kz_run_together (work, tree, count_threads (tree->limits));
  write_lines (tree);
  pthread_mutex_destroy (&tree->mutex);
}

void
kz_tree_search (const KzNet *net, const KzState *state, const KzLimits *limits, gsize bytes,
                gboolean varied, KzSurvey *survey)
{
  Tree tree = { net, state, limits, .survey = survey };

  kz_nodes_init (&tree.pool,
                 MIN (bytes, count_needed_nodes (limits, survey->n_choices) * sizeof (KzNode)));
  search (&tree, varied);
  kz_nodes_clear (&tree.pool);
}

void
kz_tree_search_on (const KzNet *net, KzKeptTree *kept, const KzLimits *limits, KzSurvey *survey)
{
  Tree tree = {
    net, &kept->state, limits, .survey = survey, .roots = { kept->root }, .pool = kept->pool
  };

  search (&tree, TRUE);
  kept->root = tree.roots[0];
  kept->pool = tree.pool;
}
