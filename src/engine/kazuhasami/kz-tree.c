#include "kz-tree.h"

#include <math.h>
#include <pthread.h>

#include "kz-policy.h"
#include "kz-stop.h"

/* A best-first search. Each visit walks down by value and by a bonus for being little visited, and
 * gives the node where it ends more children: the policy's next moves, each judged by the network.
 */

/* How many children a node has: at first, at first at the root, and at most. */
#define FIRST_WIDTH 8
#define ROOT_WIDTH 32
#define MAX_WIDTH 128

/* In stones: the bonus for an unvisited child while searching, the malus for one when choosing,
 * and the malus for each thread at work below a child. */
#define CURIOSITY 0.7f
#define DOUBT 1.0f
#define JOSTLE 0.3f

/* Taken from the merit of a move when a neighbouring stone of the hand has more on that cell. */
#define ECHO 1.5f

/* A node's own estimate counts for this many visits. */
#define ESTIMATE_VISITS 1.0f

#define MAX_NODES (1 << 20) /* 32 MiB */

/* Games vary: in their first moves, a whim of up to this many stones is added to each choice. */
#define OPENING_MOVES 8
#define OPENING_WHIM 0.25f

typedef struct Node Node;
struct Node {
  Node *children;
  Node *sibling;
  float estimate; /* the network's; both are for the side that moved here */
  float value;
  guint32 visits;
  guint8 stone;
  guint8 cell;
  guint8 width;   /* how many of the policy's moves are children, or are about to be */
  guint8 pending; /* threads that are growing the tree at or below this node */
};

typedef struct {
  const KzNet *net;
  const KzState *state;
  const KzLimits *limits;
  KzVectors vectors;
  KzStop stop;
  /* Guards the rest, and is free while the network runs. ThreadSanitizer cannot see a GMutex. */
  pthread_mutex_t mutex;
  Node root;
  Node *rival;
  Node *nodes;
  int n_nodes;
  int max_nodes;
  int effort; /* nodes, and visits that made none */
} Tree;

/* The way down to the node that a visit grows. */
typedef struct {
  Node *nodes[KZ_CELLS + 1];
  int depth;
  int from; /* the new children, as places in the policy's order */
  int to;
} Path;

static KzMove
node_move (const Node *node)
{
  return (KzMove){ node->stone, node->cell };
}

static float
whim (const Tree *tree, const Node *child)
{
  guint64 bits = kz_scramble ((guint64) tree->limits->seed << 16 | child->stone << 8 | child->cell);

  return kz_state_empties (tree->state) > KZ_CELLS - OPENING_MOVES
             ? OPENING_WHIM * (guint16) bits / G_MAXUINT16
             : 0;
}

/* The child that is best after adding `bonus` for one with no visits, and less for more. */
static Node *
best_child (const Tree *tree, const Node *node, float bonus)
{
  Node *best = node->children;
  float best_score = -G_MAXFLOAT;

  for (Node *child = node->children; child; child = child->sibling) {
    float score = child->value + bonus / sqrtf (1 + child->visits) - JOSTLE * child->pending;

    if (node == &tree->root)
      score += whim (tree, child);
    if (score > best_score) {
      best_score = score;
      best = child;
    }
  }
  return best;
}

/* A value that rests on few visits is likely to be luck. */
static Node *
trusted_child (const Tree *tree, const Node *node)
{
  return best_child (tree, node, -DOUBT);
}

static int
wanted_width (const Node *node, gboolean is_root)
{
  int width = FIRST_WIDTH;

  while (width < MAX_WIDTH && node->visits >= (guint32) width * width / FIRST_WIDTH)
    width *= 2;
  return is_root ? MAX (width, ROOT_WIDTH) : width;
}

static void
descend (Tree *tree, Path *path)
{
  Node *node = &tree->root;

  for (path->depth = 0;; path->depth++) {
    path->nodes[path->depth] = node;
    path->from = node->width;
    path->to = wanted_width (node, path->depth == 0);
    node->visits++;
    node->pending++;
    if (path->to > path->from || !node->children)
      break;
    if (path->depth == 0 && tree->rival && tree->rival->visits < trusted_child (tree, node)->visits)
      node = tree->rival;
    else
      node = best_child (tree, node, CURIOSITY * sqrtf (sqrtf (node->visits)));
  }
  node->width = path->to;
}

static Node
judge (const Tree *tree, const KzState *state, KzMove move)
{
  float value = kz_net_judge_move (tree->net, state, move, tree->vectors);

  return (Node){ .estimate = value, .value = value, .stone = move.stone, .cell = move.cell };
}

/* Neighbouring stones on one cell mostly do the same, and would crowd out other ideas. */
static void
muffle_echoes (KzCandidate *moves, int n_moves)
{
  gboolean falling = FALSE;

  for (int i = 0; i < n_moves; i++) {
    gboolean has_next = i + 1 < n_moves && moves[i + 1].cell == moves[i].cell;
    gboolean is_echo = falling || (has_next && moves[i + 1].merit > moves[i].merit);

    falling = has_next && moves[i + 1].merit < moves[i].merit;
    moves[i].merit -= is_echo ? ECHO : 0;
  }
}

/* Reads only what never changes in the tree, so it needs no lock. */
static int
judge_children (const Tree *tree, const Path *path, Node children[MAX_WIDTH])
{
  KzState state = *tree->state;
  KzCandidate moves[KZ_MAX_MOVES];
  KzActivations activations;
  int n_children = 0;

  for (int i = 1; i <= path->depth; i++) {
    KzState before = state;

    kz_state_play (&before, node_move (path->nodes[i]), &state);
  }
  if (!state.hand || path->from == path->to)
    return 0;
  kz_net_evaluate (tree->net, &state, tree->vectors, &activations);

  int n_moves = kz_policy_rate (tree->net, &state, tree->vectors, &activations, moves);

  muffle_echoes (moves, n_moves);
  n_moves = kz_candidates_keep_best (moves, n_moves, path->to);
  for (int i = path->from; i < n_moves; i++) {
    KzMove move = kz_candidate_move (moves[i]);

    if (path->depth > 0 || !tree->rival || !kz_move_equal (move, *tree->limits->rival))
      children[n_children++] = judge (tree, &state, move);
  }
  return n_children;
}

static Node *
adopt (Tree *tree, Node *parent, Node child)
{
  child.sibling = parent->children;
  parent->children = &tree->nodes[tree->n_nodes++];
  *parent->children = child;
  return parent->children;
}

/* The best child alone would carry every error of the network to the root, so it is blended with
 * the other visited children and with the node's own estimate. */
static void
revalue (Node *node)
{
  float best = -G_MAXFLOAT, sum = 0, weight = 0;

  if (!node->children)
    return;
  for (const Node *child = node->children; child; child = child->sibling) {
    float share = (float) child->visits * child->visits;

    best = MAX (best, child->value);
    sum += share * child->value;
    weight += share;
  }

  float reply = (sum + best) / (weight + 1);

  node->value =
      (ESTIMATE_VISITS * node->estimate - node->visits * reply) / (ESTIMATE_VISITS + node->visits);
}

/* Called with the lock held. */
static void
visit (Tree *tree)
{
  Node children[MAX_WIDTH];
  Path path;

  descend (tree, &path);
  pthread_mutex_unlock (&tree->mutex);

  int n_children = judge_children (tree, &path, children);

  pthread_mutex_lock (&tree->mutex);
  for (int i = 0; i < n_children; i++)
    adopt (tree, path.nodes[path.depth], children[i]);
  tree->effort += n_children + 1;
  for (int i = path.depth; i >= 0; i--) {
    path.nodes[i]->pending--;
    revalue (path.nodes[i]);
  }
}

static gpointer
work (gpointer data)
{
  Tree *tree = data;

  pthread_mutex_lock (&tree->mutex);
  while (!tree->root.visits || (tree->effort < tree->max_nodes && !kz_stop_poll (&tree->stop)))
    visit (tree);
  pthread_mutex_unlock (&tree->mutex);
  return NULL;
}

static KzVerdict
conclude (const Tree *tree)
{
  const Node *best = trusted_child (tree, &tree->root);
  const Node *rival = tree->rival ? tree->rival : best;

  if (rival->value > best->value)
    best = rival;

  KzVerdict verdict = { .move = node_move (best),
                        .score = CLAMP (best->value, -KZ_CELLS, KZ_CELLS),
                        .rival_score = CLAMP (rival->value, -KZ_CELLS, KZ_CELLS),
                        .nodes = tree->n_nodes };

  for (; best; best = trusted_child (tree, best))
    verdict.depth++;
  return verdict;
}

KzVerdict
kz_tree_search (const KzNet *net, const KzState *state, const KzLimits *limits, int max_nodes)
{
  Tree tree = { .net = net,
                .state = state,
                .limits = limits,
                .vectors = kz_vectors_best (),
                .stop = { limits->cancellable, limits->deadline },
                .max_nodes = MIN (max_nodes, MAX_NODES) };
  int threads = MIN (limits->threads, G_MAXUINT8); /* as many as `pending` can count */
  /* Each thread may finish a visit after the limit is reached. */
  g_autofree Node *nodes = g_new (Node, tree.max_nodes + threads * MAX_WIDTH + 1);

  tree.nodes = nodes;
  if (limits->rival)
    tree.rival = adopt (&tree, &tree.root, judge (&tree, state, *limits->rival));
  pthread_mutex_init (&tree.mutex, NULL);
  kz_run_together (work, &tree, threads);
  pthread_mutex_destroy (&tree.mutex);
  return conclude (&tree);
}
