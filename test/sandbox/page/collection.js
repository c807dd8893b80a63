/** Like Foundry's, it iterates over its values. */
export class Collection extends Map {
  get contents() {
    return [...this.values()];
  }
  [Symbol.iterator]() {
    return this.values();
  }
  find(test) {
    return this.contents.find((each) => test(each));
  }
  filter(test) {
    return this.contents.filter((each) => test(each));
  }
  getName(name) {
    return this.find((each) => each.name === name);
  }
}
