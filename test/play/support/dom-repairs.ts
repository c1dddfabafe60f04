// DOMPurify, which is the practice table's `cleanHTML`, needs two things that happy-dom gets wrong.
import { Document, Node } from "happy-dom";

// It reads each node's name through Node's own getter, which happy-dom leaves blank.
Object.defineProperty(Node.prototype, "nodeName", {
  get() {
    return this.tagName ?? { 3: "#text", 8: "#comment" }[this.nodeType as number] ?? "";
  },
});

// It removes nodes as it goes, and its iterator must carry on from the last one that is left.
(Document.prototype as any).createNodeIterator = function (root: any, whatToShow: number) {
  const walker = this.createTreeWalker(root, whatToShow);
  const visited: any[] = [];
  return {
    nextNode() {
      const last = visited.findLast((node) => root.contains(node));
      walker.currentNode = last ?? root;
      const next = last ? walker.nextNode() : root;
      if (next) visited.push(next);
      return next;
    },
  };
};
